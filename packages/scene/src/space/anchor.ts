import { other } from '../parameter.ts'

/** An element of the page. The scene itself knows nothing of the DOM. */
type PageElement = { getBoundingClientRect(): object }

export type Anchor = string | PageElement | { readonly current: PageElement | null } | null

export const ANCHOR = {
  anchor: other<Anchor>(
    "A CSS selector, an element or a ref. It sits on that element, and one of its units is the element's shorter side.",
    { type: 'string' },
  ),
}

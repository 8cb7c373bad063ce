// The container's default styles. They must lose to every rule of the page's, even one in a cascade layer, and only
// the `:host` rules of a shadow root do that. Being in the container, they also go wherever it goes.
import { markCorners, windowOf } from '@raymarch-kit/page'
import type { PosterSource } from '../options.ts'

const FADE = '300ms'

const DEFAULTS = {
  fill: 'position:relative;width:100%;height:100%;overflow:hidden',
  background:
    'position:absolute;inset:0;z-index:-1;overflow:hidden;border-radius:inherit;pointer-events:none;user-select:none',
}

/** The poster stays under the first frame until that has faded in, and then goes, since the picture may be transparent. */
const STATE_RULES = [
  ':host(:not([data-state=ready])) ::slotted([aria-hidden]){opacity:0!important;pointer-events:none}',
  `:host([data-state=ready]) ::slotted([aria-hidden]){transition:opacity ${FADE}}`,
  `:host([data-state=ready]) ::slotted(picture){visibility:hidden!important;transition:visibility 0s ${FADE}}`,
  '@media print{::slotted(*){transition:none!important}}',
]

export const COVER = { position: 'absolute', inset: 0, width: '100%', height: '100%', margin: 0 } as const
export const DARK_THEME = '(prefers-color-scheme: dark)'
export const POSTER_STYLE = { ...COVER, objectFit: 'cover' } as const

const shadowRoots = new WeakMap<Element, ShadowRoot>()

const defaultRules = (selector: string): string[] =>
  Object.entries(DEFAULTS).map(([kind, style]) => `${selector}([data-raymarch=${kind}]){${style}}`)

/**
 * Stands in for the shadow root in a server's HTML. It joins the layer that Tailwind and its like keep for defaults.
 * CSS can't name the nearest positioned ancestor, so a parent that holds other content is taken for it.
 */
export const serverCss = (): string =>
  `@layer base.raymarch-kit{${defaultRules(':where').join('')}}:has(>[data-raymarch=background]:not(:only-child)){isolation:isolate}`

/** The `src` of a poster's `<img>`, and the `srcset` of a `<source>` for dark themes. */
export function posterUrls(poster: PosterSource): { light: string; dark?: string } {
  if (typeof poster === 'string') return { light: poster }
  return { light: poster.light, dark: poster.dark?.replace(/\s/g, encodeURIComponent) }
}

/** Gives `container` its styles, and returns a place inside it that the page's own rules don't reach. */
export function styleContainer(container: HTMLElement): ShadowRoot {
  let root = shadowRoots.get(container)
  if (!root) {
    shadowRoots.set(container, (root = container.attachShadow({ mode: 'closed' })))
    root.append(container.ownerDocument.createElement('slot'))
    markCorners(container, root)
  }
  // Unlike a <style>, a constructed sheet needs nothing of a content security policy. It belongs to one document.
  const sheet = new (windowOf(container).CSSStyleSheet)()
  sheet.replaceSync([...defaultRules(':host'), ...STATE_RULES].join(''))
  root.adoptedStyleSheets = [sheet]
  return root
}

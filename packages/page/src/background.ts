import { ancestorsOf } from './tree.ts'

/** The colour that a page shows behind `element`. */
export function pageColorBehind(element: HTMLElement | undefined): string {
  const colors = element ? [element, ...ancestorsOf(element)].map((box) => getComputedStyle(box).backgroundColor) : []
  return colors.find((color) => !/^$|^rgba|\//.test(color)) ?? 'white'
}

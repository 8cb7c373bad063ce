// What someone types into a colour field.
import { createColorProbe, parseCssColor } from '@raymarch-kit/page'
import { Color } from 'three'

const BARE_HEX = /^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i

/** The text as a CSS colour, or `undefined` if it is none. Design tools copy hex without its `#`, and CSS with a `;`. */
export function toCssColor(text: string): string | undefined {
  const trimmed = text.trim().replace(/\s*;$/, '')
  const css = BARE_HEX.test(trimmed) ? `#${trimmed}` : trimmed
  // `color` alone would also take keywords such as `inherit`.
  return CSS.supports('color', css) && CSS.supports('color', `color-mix(in srgb, ${css}, red)`) ? css : undefined
}

/** The colour as the page's root paints it. There is none for a variable that isn't set there. */
export function resolveColor(css: string): Color | undefined {
  const probe = createColorProbe(document.documentElement, css)
  const linear = parseCssColor(probe.read() ?? '')
  probe.element.remove()
  return linear && new Color(...linear)
}

// CSS colours as numbers, which the browser computes. No canvas is read back, since browsers that resist fingerprinting
// answer that with noise.
import type { Vec3 } from '@raymarch-kit/scene'

// A colour that is a function of time can give a new string on every frame.
const MOST_REMEMBERED = 4096

/** A probe's answer, and two forms that animations write on every frame, which are spared the cost of a probe. */
const SRGB_FORMS: [RegExp, (channel: string) => number][] = [
  [/^color\(srgb ([-.\de]+|none) ([-.\de]+|none) ([-.\de]+|none)[ )]/, (channel) => Number(channel) || 0],
  [/^#(\w\w)(\w\w)(\w\w)$/, (channel) => Number.parseInt(channel, 16) / 255],
  [/^rgba?\(([\d.]+), ?([\d.]+), ?([\d.]+)[,)]/, (channel) => Number(channel) / 255],
]

const remembered = new Map<string, Vec3 | undefined>()

/** An empty element whose computed style holds one colour. */
export interface ColorProbe {
  readonly element: HTMLElement
  /** The colour as `color(srgb r g b)`, or `undefined` if the text is none. */
  read(): string | undefined
}

export function createColorProbe(parent: ParentNode & Node, css: string): ColorProbe {
  const element = parent.appendChild(parent.ownerDocument!.createElement('div'))
  element.style.cssText = 'position:absolute;width:0;height:0;forced-color-adjust:none'
  // With an undefined variable a shadow computes to `none`, where a plain colour would quietly be inherited. Mixing
  // a colour with itself has the browser convert it from whatever space it was given in.
  element.style.boxShadow = `0 0 color-mix(in srgb, ${css}, ${css})`
  const computed = getComputedStyle(element)
  return { element, read: () => /^(.*\)) 0px/.exec(computed.boxShadow)?.[1] }
}

function parseSrgb(css = ''): number[] | undefined {
  return SRGB_FORMS.map(([form, read]) => form.exec(css)?.slice(1).map(read)).find(Boolean)
}

/** With no container to resolve it against, the page's root decides. */
function computeOnPage(css: string): string | undefined {
  const probe = createColorProbe(document.documentElement, css)
  const computed = probe.read()
  probe.element.remove()
  return computed
}

/** The page paints 8 bits of sRGB, and a sky has to match it exactly. */
const asPainted = (channel: number): number => Math.round(255 * Math.min(1, Math.max(0, channel))) / 255

const toLinear = (channel: number): number =>
  channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4

function convert(css: string): Vec3 | undefined {
  if (!CSS.supports('color', css) || css.includes('var(')) return undefined
  const channels = parseSrgb(css) ?? parseSrgb(computeOnPage(css))
  return channels?.map((channel) => toLinear(asPainted(channel))) as Vec3 | undefined
}

/** The linear RGB of any CSS colour, exactly as the browser paints it, or `undefined` if it is not one. */
export function parseCssColor(css: string): Vec3 | undefined {
  if (!remembered.has(css)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    remembered.set(css, convert(css))
  }
  return remembered.get(css)
}

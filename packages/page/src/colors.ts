// CSS colours as numbers. The browser computes them and culori reads its answer. No canvas is read back, since browsers
// that resist fingerprinting answer that with noise.
import type { Vec3 } from '@raymarch-kit/scene'
import {
  convertRgbToLrgb,
  interpolatorLinear,
  parse,
  parseHex,
  parseRgbLegacy,
  type Rgb,
  useMode as registerMode,
} from 'culori/fn'

// A colour that is a function of time can give a new string on every frame.
const MOST_REMEMBERED = 4096

const CHANNELS = ['r', 'g', 'b', 'alpha']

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

/** Reads the commonest forms and a probe's answer. culori's own sRGB mode would bring names that the browser knows. */
function parseSrgb(css = ''): Rgb | undefined {
  registerMode({
    mode: 'rgb',
    channels: CHANNELS,
    parse: ['srgb', parseHex, parseRgbLegacy],
    interpolate: Object.fromEntries(CHANNELS.map((name) => [name, interpolatorLinear])),
  } as never)
  const color = parse(css)
  return color?.mode === 'rgb' ? color : undefined
}

/** With no container to resolve it against, the page's root decides. */
function computeOnPage(css: string): string | undefined {
  const probe = createColorProbe(document.documentElement, css)
  const computed = probe.read()
  probe.element.remove()
  return computed
}

/** The page paints 8 bits of sRGB, and a sky has to match it exactly. */
const asPainted = (channel = 0): number => Math.round(255 * Math.min(1, Math.max(0, channel))) / 255

function convert(css: string): Vec3 | undefined {
  if (!CSS.supports('color', css) || css.includes('var(')) return undefined
  const color = parseSrgb(css) ?? parseSrgb(computeOnPage(css))
  if (!color) return undefined
  const { r, g, b } = convertRgbToLrgb({ r: asPainted(color.r), g: asPainted(color.g), b: asPainted(color.b) })
  return [r, g, b]
}

/** The linear RGB of any CSS colour, exactly as the browser paints it, or `undefined` if it is not one. */
export function parseCssColor(css: string): Vec3 | undefined {
  if (!remembered.has(css)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    remembered.set(css, convert(css))
  }
  return remembered.get(css)
}

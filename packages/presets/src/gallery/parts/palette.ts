// A brand's colours and a theme, as CSS text. The browser does the mixing, so `var()` works and no DOM is needed here.
import { type ColorValue, unexpected } from '@raymarch-kit/scene'

export const THEMES = ['auto', 'light', 'dark'] as const

export const WHITE = '#fff'
export const BLACK = '#000'
const NIGHT = '#07080f'

export interface Palette {
  readonly first: string
  readonly second: string
  readonly third: string
  /** A backdrop that text can be read on, with a hint of the first colour. */
  readonly page: string
  /** Only colours may differ between themes, since only they can follow the page. */
  readonly themed: (light: string, dark: string) => string
}

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  return `color-mix(in oklab, ${from}, ${to} ${Math.round(100 * share)}%)`
}

export const pale = (color: string, share: number): string => mix(color, WHITE, share)
export const deep = (color: string, share: number): string => mix(color, NIGHT, share)

function toCss(color: ColorValue, path: string): string {
  if (typeof color === 'string') return color
  if (typeof color === 'number') return `#${color.toString(16).padStart(6, '0')}`
  const { r, g, b } = Object(color) as Record<string, unknown>
  const channels: unknown[] = Array.isArray(color) ? color : [r, g, b]
  if (channels.length !== 3 || !channels.every(Number.isFinite)) throw unexpected(path, 'a colour', color)
  return `color(srgb-linear ${channels.join(' ')})`
}

export function createPalette(id: string, colors: readonly ColorValue[], theme: (typeof THEMES)[number]): Palette {
  const [first, second = pale(first, 0.4), third = pale(first, 0.7)] = colors.map((color, index) =>
    toCss(color, `${id}.colors[${index}]`),
  )
  const themed = (light: string, dark: string): string =>
    ({ auto: `light-dark(${light}, ${dark})`, light, dark })[theme]
  return { first, second, third, themed, page: themed(pale(first, 0.92), deep(first, 0.9)) }
}

// The user's logo or word, for the presets that show one.
import { type Fields, type NodeOf, other, type Parameter, unexpected } from '@raymarch-kit/scene'

export type MarkKnobs = Readonly<Record<'logo' | 'text' | 'font', Parameter<string>>>

const PATH_DATA = /^m\s*[-+.\d][-+.\d\s,eachlmqstvz]+$/i

const words = (value: string, description: string): Parameter<string> => ({
  ...other<string>(description),
  default: value,
})

/** `weight` is that of the word's default font. */
export const markKnobs = (weight: number): MarkKnobs => ({
  logo: words('', "Your logo: an image's URL, an SVG's markup or a path's data."),
  text: words('', 'A word to show, if there is no logo.'),
  font: words(`${weight} 100px system-ui, sans-serif`, "The word's CSS `font`, with a size."),
})

/** An `extrude` node of the logo, or else the word, or else `stock`, which is a logo too. */
export function mark(id: string, knobs: Required<Fields<MarkKnobs>>, stock: string): NodeOf<'extrude'> {
  for (const name of ['logo', 'text', 'font'] as const) {
    if (typeof knobs[name] !== 'string') throw unexpected(`${id}.${name}`, 'a string', knobs[name])
  }
  const { text, font } = knobs
  const logo = knobs.logo.trim() || stock
  const node = { type: 'extrude', name: 'mark' } as const
  if (logo === stock && text.trim()) return { ...node, text, ...(font.trim() && { font }) }
  if (logo.startsWith('<')) return { ...node, svg: logo }
  return PATH_DATA.test(logo) ? { ...node, path: logo } : { ...node, url: logo }
}

/** A logo of one line that a round pen draws along `path`, which stays between 0 and 300. */
export const penned = (path: string, width: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 340 340"><path d="${path}" fill="none" stroke="#000" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/></svg>`

/** A star of four points, which stands in for a logo. */
export const SPARK = 'M0-50C5-18 18-5 50 0C18 5 5 18 0 50C-5 18-18 5-50 0C-18-5-5-18 0-50Z'

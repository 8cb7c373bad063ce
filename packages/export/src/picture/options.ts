// What images and videos have in common: a size, a file type and a background.
import { createColorProbe, pageColorBehind } from '@raymarch-kit/page'
import { unexpected, type Vec2 } from '@raymarch-kit/scene'
import { check, type ExportOptions, type Rule, type Rules, SWITCH } from '../options.ts'
import type { Subject } from '../subject.ts'

const LONGEST_SIDE = 8192
const FULL_HD: Vec2 = [1920, 1080]

export interface PictureOptions extends ExportOptions {
  /** In pixels, up to 8192. A side that is left out follows the shape of the canvas, or else 16 : 9. */
  width?: number
  height?: number
  /** A CSS colour to put under a transparent sky. */
  background?: string
  /** Whether to take 16 samples of each pixel that has detail, as a canvas does at rest. It does by default. */
  refine?: boolean
}

const SIDE: Rule = [
  'a whole number from 1 to 8192',
  (value: number) => Number.isInteger(value) && value >= 1 && value <= LONGEST_SIDE,
]

export const pictureRules = (): Rules<PictureOptions> => ({
  width: SIDE,
  height: SIDE,
  background: ['a CSS colour', (value) => typeof value === 'string'],
  refine: SWITCH,
})

/** The rule for a `type`, which is a MIME type or just its second half. */
export const typeRule = (kind: string, formats: readonly string[]): Rule => [
  `one of ${formats.map((format) => `"${kind}/${format}"`).join(', ')}`,
  (value: string) => formats.some((format) => value === format || value === `${kind}/${format}`),
]

/** A side that it chooses itself is a multiple of `step`. */
export function sizeOf({ width, height }: PictureOptions, { size = FULL_HD }: Subject, step = 1): Vec2 {
  const natural = Math.min(1, LONGEST_SIDE / Math.max(...size))
  const scale = width ? width / size[0] : height ? height / size[1] : natural
  const [wide, high] = size.map((side) => step * Math.max(1, Math.round((scale * side) / step)))
  return [check('width', width ?? wide, SIDE), check('height', height ?? high, SIDE)]
}

/** A colour that a 2D canvas understands. Where the file can't be transparent, the default is what the page shows. */
export function backgroundOf({ background }: PictureOptions, { element }: Subject, keepsAlpha: boolean): string {
  if (background === undefined || background === 'transparent')
    return keepsAlpha ? 'transparent' : pageColorBehind(element)
  const probe = createColorProbe(element ?? document.documentElement, background)
  const color = probe.read()
  probe.element.remove()
  if (!color) throw unexpected('background', 'a CSS colour', background)
  return color
}

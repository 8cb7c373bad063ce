// A picture of a logo → the logo's coverage, whatever its opacity and whatever plain background it was saved on.
import { ValueError } from '@raymarch-kit/scene'
import type { Box, Drawing } from './drawing.ts'
import { alphaOf, boundsOf, HALF_COVERED, type Levels } from './levels.ts'

export type Rgb = readonly number[]

const WHITE: Rgb = [255, 255, 255]
/** Colours that differ by no more than this in any channel are one colour with JPEG noise. */
const COLOR_NOISE = 24
/** A frame with rounded corners fills more of its box than this. A disc fills 79 %. */
const FRAME_FILL = 0.9
/** The least that a background takes, as a tightly cropped logo may take the rest. White is the likelier one. */
const SHARE_OF_RIM = { white: 1 / 10, other: 1 / 3 }
/** The least contrast of ink, as a share of the strongest ink's. Drop shadows and JPEG ringing stay below it. */
const FAINTEST_INK = 1 / 3

const colorAt = ({ data }: ImageData, at: number): Rgb => [data[4 * at], data[4 * at + 1], data[4 * at + 2]]
const isSameColor = (a: Rgb, b: Rgb): boolean => a.every((part, channel) => Math.abs(part - b[channel]) <= COLOR_NOISE)

// The loops over millions of texels are plain ones, which are several times faster than `map` and `reduce`.
function greatest(values: Uint8Array): number {
  let most = 0
  for (let at = 0; at < values.length && most < 255; at++) if (values[at] > most) most = values[at]
  return most
}

function countOpaque({ levels, width }: Levels, box: Box): number {
  let count = 0
  for (let y = box.top; y < box.top + box.height; y++) {
    for (let x = box.left; x < box.left + box.width; x++) if (levels[y * width + x] >= HALF_COVERED) count++
  }
  return count
}

/** Alpha, scaled so that the logo's own opacity counts as full. That is the commonest of the stronger flat areas. */
export function opacityOf(image: ImageData): Levels {
  const alpha = alphaOf(image)
  const { levels, width } = alpha
  const peak = greatest(levels)
  const counts = new Uint32Array(256)
  for (let at = width; at < levels.length - width; at++) {
    const level = levels[at]
    if (2 * level <= peak || level !== levels[at - 1] || level !== levels[at + 1]) continue
    if (level === levels[at - width] && level === levels[at + width]) counts[level]++
  }
  const full = counts.reduce((best, count, level) => (count > counts[best] ? level : best), peak)
  if (full === 0 || full === 255) return alpha
  for (let at = 0; at < levels.length; at++) levels[at] = Math.min(255, Math.round((255 * levels[at]) / full))
  return alpha
}

/** How far each texel is from the background, in the channel that differs most. */
function contrastOf({ data }: ImageData, { levels }: Levels, [red, green, blue]: Rgb): Uint8Array {
  const contrast = new Uint8Array(levels.length)
  for (let at = 0; at < levels.length; at++) {
    const most = Math.max(
      Math.abs(data[4 * at] - red),
      Math.abs(data[4 * at + 1] - green),
      Math.abs(data[4 * at + 2] - blue),
    )
    contrast[at] = (most * levels[at]) / 255
  }
  return contrast
}

/** The opaque colours along the sides of `box`, one texel in, where no edge blends them. */
function rimOf(image: ImageData, { levels }: Levels, { left, top, width, height }: Box): Rgb[] {
  const corner = (top + 1) * image.width + left + 1
  const places: number[] = []
  for (let x = 0; x < width - 2; x++) places.push(corner + x, corner + x + (height - 3) * image.width)
  for (let y = 0; y < height - 2; y++) places.push(corner + y * image.width, corner + y * image.width + width - 3)
  return places.filter((at) => levels[at] >= HALF_COVERED).map((at) => colorAt(image, at))
}

/** The plain colour of a rim: white if there is enough of it, or else the median. */
function plainColorOf(rim: Rgb[]): Rgb | undefined {
  const median = (colors: Rgb[]): Rgb =>
    WHITE.map((_, channel) => Uint8Array.from(colors, (color) => color[channel]).sort()[colors.length >> 1])
  const plain = (candidate: Rgb, leastShare: number): Rgb | undefined => {
    const matches = rim.filter((color) => isSameColor(color, candidate))
    return matches.length > leastShare * rim.length ? median(matches) : undefined
  }
  return plain(WHITE, SHARE_OF_RIM.white) ?? plain(median(rim), SHARE_OF_RIM.other)
}

/**
 * The colour behind the logo in `image`, which shows all of `drawing`. Gives nothing if the opaque parts are the logo.
 * A background is a plain frame with something on it, which fills the picture or is white.
 */
export function backgroundOf(image: ImageData, opacity: Levels, drawing: Drawing, path: string): Rgb | undefined {
  const frame = boundsOf(opacity, HALF_COVERED)
  if (!frame && drawing.picture === 'file') {
    const causes = 'Its shapes have no fill or stroke, lie outside its viewBox, or are in another file'
    throw new ValueError(path, `the image is transparent all over${drawing.bitmap ? '' : `. ${causes}`}`)
  }
  if (!frame || Math.min(frame.width, frame.height) < 3) return undefined
  const opaque = countOpaque(opacity, frame)
  if (opaque < FRAME_FILL * frame.width * frame.height) return undefined

  // Rounding the size up may leave the last row and column clear.
  const inner = (image.width - 1) * (image.height - 1)
  const color = plainColorOf(rimOf(image, opacity, frame))
  const isWhite = color && isSameColor(color, WHITE)
  const hasLogo = color && greatest(contrastOf(image, opacity, color)) > COLOR_NOISE
  if (hasLogo && (isWhite || opaque >= FRAME_FILL * inner)) return color
  const isDrawnRectangle = color && !isWhite && !drawing.bitmap
  if (opaque < inner || isDrawnRectangle) return undefined
  const cause = color ? 'is one colour all over' : 'is opaque, and its edges have no one colour'
  throw new ValueError(path, `the image ${cause}, so no shape stands out. Use a transparent or plain background`)
}

/** Each edge is measured against the ink beside it, so that pale and dark parts both keep their outlines. */
export function inkOf(image: ImageData, opacity: Levels, background: Rgb): Levels {
  const { width, height } = image
  const contrast = contrastOf(image, opacity, background)
  const faintest = FAINTEST_INK * greatest(contrast)
  const nearby = [1, -1, width, -width, 2, -2, 2 * width, -2 * width]
  const levelAt = (at: number): number => {
    const own = contrast[at]
    let least = own
    let most = own
    for (let index = 0; index < nearby.length; index++) {
      // With no ink among the four nearest texels, this one is noise.
      if (index === 4 && most < faintest) return 0
      const other = contrast[at + nearby[index]] ?? own
      least = Math.min(least, other)
      most = Math.max(most, other)
    }
    return least >= faintest ? 255 : Math.round((255 * own) / Math.max(most, 2 * faintest))
  }
  const levels = new Uint8Array(contrast.length)
  for (let at = 0; at < levels.length; at++) if (contrast[at] > 0) levels[at] = levelAt(at)
  return { levels, width, height }
}

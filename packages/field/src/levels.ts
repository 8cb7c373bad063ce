import type { Box, Size } from './drawing.ts'

export const HALF_COVERED = 128

/** How much of each texel the shapes cover, from 0 to 255, row by row from the top. */
export interface Levels extends Size {
  readonly levels: Uint8Array
}

export function alphaOf({ data, width, height }: ImageData): Levels {
  const levels = new Uint8Array(width * height)
  for (let at = 0; at < levels.length; at++) levels[at] = data[4 * at + 3]
  return { levels, width, height }
}

/** The box around the texels whose level is at least `least`, if there are any. */
export function boundsOf({ levels, width, height }: Levels, least: number): Box | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1]
  for (let y = 0; y < height; y++) {
    const row = y * width
    let [first, last] = [0, width - 1]
    while (first < width && levels[row + first] < least) first++
    if (first === width) continue
    while (last > right && levels[row + last] < least) last--
    left = Math.min(left, first)
    right = Math.max(right, last)
    top = Math.min(top, y)
    bottom = y
  }
  return bottom < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 }
}

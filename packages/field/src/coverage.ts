// Drawing → how much of each texel its shapes cover.
import { ValueError } from '@raymarch-kit/scene'
import type { Drawing } from './drawing.ts'

/** The empty texels that are kept around the ink. */
export const BORDER = 16

/** From 0 to 255 for each texel of the box around the ink, row by row from the top. */
export interface Coverage {
  levels: Uint8Array
  width: number
  height: number
  /** Where the box lies in the drawing, in texels. */
  left: number
  top: number
}

function rasterize(drawing: Drawing, scale: number, path: string): ImageData {
  const [width, height] = [Math.ceil(drawing.width * scale), Math.ceil(drawing.height * scale)]
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.imageSmoothingQuality = scale < 1 ? 'high' : 'low'
  context.scale(scale, scale)
  drawing.paint(context)
  try {
    return context.getImageData(0, 0, width, height)
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error
    const cure = 'Serve it with CORS headers, and load it with crossOrigin = "anonymous"'
    throw new ValueError(path, `its pixels can't be read, because an image from another origin tainted it. ${cure}`)
  }
}

/** Paints `drawing` at `scale` texels to a source pixel. Gives nothing if it is blank. */
export function coverageOf(drawing: Drawing, scale: number, path: string): Coverage | undefined {
  const image = rasterize(drawing, scale, path)
  const { data, width: columns, height: rows } = image
  let [left, right, top, bottom] = [columns, -1, rows, -1]
  for (let y = 0; y < rows; y++) {
    const alphas = 4 * columns * y + 3
    let [first, last] = [0, columns - 1]
    while (first < columns && data[alphas + 4 * first] === 0) first++
    if (first === columns) continue
    while (last > right && data[alphas + 4 * last] === 0) last--
    left = Math.min(left, first)
    right = Math.max(right, last)
    top = Math.min(top, y)
    bottom = y
  }
  if (bottom < 0) return undefined

  const [width, height] = [right - left + 1 + 2 * BORDER, bottom - top + 1 + 2 * BORDER]
  const levels = new Uint8Array(width * height)
  for (let y = top; y <= bottom; y++) {
    const [from, to] = [4 * columns * y + 3, (y - top + BORDER) * width + BORDER - left]
    for (let x = left; x <= right; x++) levels[to + x] = data[from + 4 * x]
  }
  return { levels, width, height, left: left - BORDER, top: top - BORDER }
}

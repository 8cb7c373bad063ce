// Drawing → how much of each texel its shapes cover.
import type { Box, Drawing } from './drawing.ts'
import { FAINTEST, widenHairlines } from './hairlines.ts'
import { alphaOf, boundsOf, HALF_COVERED, type Levels } from './levels.ts'
import { backgroundOf, inkOf, opacityOf, type Rgb } from './logo.ts'
import { rasterize } from './pixels.ts'

/** The texels that are kept around the shapes. */
export const BORDER = 16

/** The levels of the box around the shapes, and where that box lies in the drawing, in texels. */
export interface Coverage extends Levels, Box {}

/** Cuts out the box around the texels of at least the level `least`, with a border. */
function cropped(whole: Coverage, least: number): Coverage | undefined {
  const ink = boundsOf(whole, least)
  if (!ink) return undefined
  const [left, top] = [ink.left - BORDER, ink.top - BORDER]
  const [width, height] = [ink.width + 2 * BORDER, ink.height + 2 * BORDER]
  const levels = new Uint8Array(width * height)
  // One texel beyond the box is enough to place an edge.
  const [from, to] = [Math.max(0, ink.left - 1), Math.min(whole.width, ink.left + ink.width + 1)]
  for (let y = Math.max(0, ink.top - 1); y < Math.min(whole.height, ink.top + ink.height + 1); y++) {
    levels.set(whole.levels.subarray(y * whole.width + from, y * whole.width + to), (y - top) * width + from - left)
  }
  return { levels, width, height, left: whole.left + left, top: whole.top + top }
}

/** Paints one drawing, or a part of it, at any scale. */
export class CoverageReader {
  readonly #drawing: Drawing
  readonly #path: string
  #background?: Rgb

  constructor(drawing: Drawing, path: string) {
    this.#drawing = drawing
    this.#path = path
  }

  /**
   * `scale` is in texels to a source pixel, and `part` in source pixels. A part has the background that was last found
   * in the whole. Gives nothing if there is no shape.
   */
  read(scale: number, part?: Box): Coverage | undefined {
    const drawing = this.#drawing
    const box = part ?? { left: 0, top: 0, width: drawing.width, height: drawing.height }
    const [left, top] = [Math.floor(box.left * scale), Math.floor(box.top * scale)]
    const width = Math.ceil((box.left + box.width) * scale) - left
    const height = Math.ceil((box.top + box.height) * scale) - top
    const image = rasterize(drawing, scale, { left, top, width, height }, this.#path)
    const opacity = drawing.picture ? opacityOf(image) : alphaOf(image)
    if (drawing.picture && !part) this.#background = backgroundOf(image, opacity, drawing, this.#path)
    const levels = this.#background ? inkOf(image, opacity, this.#background) : opacity
    const painted = cropped({ ...levels, left, top }, FAINTEST)
    // A glow or a drop shadow is no part of the shapes' box.
    return painted && cropped(widenHairlines(painted), HALF_COVERED)
  }
}

// Cuts a picture into tiles, so that no draw is long enough for a watchdog, and no buffer is too large for a browser.
import type { Vec2 } from '@raymarch-kit/scene'

/** With its margins, a tile has about as many pixels as a canvas allows the first frame of an unknown shader. */
const LONGEST_SIDE = 592
/** The tracer shares work between neighbouring pixels in squares. Tiles start on a multiple of this, to keep them whole. */
export const MARGIN = 16

/** In pixels from the picture's bottom left. */
export interface Tile {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** Tiles of one size, so that they can share their buffers. Those on the right and at the top may overhang. */
export function cutIntoTiles(size: Vec2): Tile[] {
  const [columns, rows] = size.map((side) => Math.ceil(side / LONGEST_SIDE))
  const [width, height] = [columns, rows].map((count, axis) =>
    count === 1 ? size[axis] : MARGIN * Math.ceil(size[axis] / count / MARGIN),
  )
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: width * (index % columns),
    y: height * Math.floor(index / columns),
    width,
    height,
  }))
}

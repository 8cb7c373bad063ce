// A sheet or a wire that is thinner than a cell would fall between the cells' middles. It is thickened until it doesn't.
import type { Grid } from './Grid.ts'
import { average, dilate, FULL } from './masks.ts'
import type { Work } from './slices.ts'

/** In cells. Every part is made this deep, which a wire needs to survive smoothing. */
export const LEAST_DEPTH = 1.35
/** Every point of a surface is nearer than this to some cell's middle. */
const NEAR = 0.87
/** In cells along each axis. Even the corner of a cube has a deep cell this near. */
const SUPPORT = 4
/** Over this many cells on each side, the thickening fades out into the thick part that a thin one grows from. */
const FADE = 2

export function* thickenThinParts(distances: Float32Array, grid: Grid): Work {
  // First the share of the least depth that each cell has, and then the share that is lacking around it.
  const mask = new Uint8Array(grid.count)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) {
      if (distances[at] < 0) mask[at] = FULL * Math.min(1, -distances[at] / LEAST_DEPTH)
    }
  })
  yield* dilate(mask, grid, SUPPORT)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) mask[at] = distances[at] < NEAR ? FULL - mask[at] : 0
  })
  yield* dilate(mask, grid, SUPPORT + FADE)
  yield* average(mask, grid, FADE)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) distances[at] -= (LEAST_DEPTH * mask[at]) / FULL
  })
}

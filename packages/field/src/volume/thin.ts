// A sheet or a wire that is thinner than a cell would fall between the cells' middles. It is thickened until it doesn't.
import type { Grid } from './Grid.ts'
import type { Work } from './slices.ts'

/** In cells: what is added on each side of a thin part. */
export const THICKENING = 1
/** A part is thick enough if a cell lies this deep in it. */
const DEEP = 0.6
/** Every point of a surface is nearer than this to some cell's middle. */
const NEAR = 0.87
/** In cells along each axis. Even the corner of a cube has a deep cell this near. */
const SUPPORT = 3
/** Over this many cells on each side, the thickening fades out into the thick part that a thin one grows from. */
const FADE = 2
const FULL = 255

/** Replaces each cell by what `combine` makes of the sum of those within `radius` along an axis, for each axis in turn. */
function* filter(mask: Uint8Array, grid: Grid, radius: number, combine: (sum: number) => number): Work {
  const line = new Uint8Array(Math.max(...grid.sides))
  yield* grid.allLines((start, stride, length) => {
    for (let index = 0; index < length; index++) line[index] = mask[start + index * stride]
    let sum = line[0] * (2 * radius + 1)
    for (let index = -radius; index < length; index++) {
      sum += line[Math.min(index + radius, length - 1)] - line[Math.max(index - radius - 1, 0)]
      if (index >= 0) mask[start + index * stride] = combine(sum)
    }
  })
}

const dilate = (mask: Uint8Array, grid: Grid, radius: number): Work =>
  filter(mask, grid, radius, (sum) => (sum > 0 ? FULL : 0))

export function* thickenThinParts(distances: Float32Array, grid: Grid): Work {
  const mask = new Uint8Array(grid.count)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) if (distances[at] < -DEEP) mask[at] = FULL
  })
  yield* dilate(mask, grid, SUPPORT)
  let hasThinParts = false
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) {
      const isThin = mask[at] === 0 && distances[at] < NEAR
      mask[at] = isThin ? FULL : 0
      hasThinParts ||= isThin
    }
  })
  if (!hasThinParts) return
  yield* dilate(mask, grid, SUPPORT + FADE)
  yield* filter(mask, grid, FADE, (sum) => sum / (2 * FADE + 1))
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) distances[at] -= (THICKENING * mask[at]) / FULL
  })
}

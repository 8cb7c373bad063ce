// Takes the grid's own pattern out of a field.
import type { Grid } from './Grid.ts'
import { dilate, FULL } from './masks.ts'
import type { Work } from './slices.ts'

/** A lid is smoothed within this many cells, for this many rounds. */
const LID = { reach: 7, rounds: 60 }
const CELLS_A_STEP = 50_000

/**
 * Moves each cell towards the line between its neighbours, which leaves a field that is flat as it is. The cells of each
 * axis are at `places`. Each moves only by its share.
 */
export function* blur(distances: Float32Array, grid: Grid, places: readonly Float64Array[], shares: Uint8Array): Work {
  for (let axis = 0; axis < 3; axis++) {
    const along = places[axis]
    const towardsNext = along.map((place, index) => (place - along[index - 1]) / (along[index + 1] - along[index - 1]))
    yield* grid.lines(axis, (start, stride, length) => {
      let before = distances[start]
      for (let index = 1, at = start + stride; index < length - 1; index++, at += stride) {
        const own = distances[at]
        const between = before + (distances[at + stride] - before) * towardsNext[index]
        distances[at] = own + (between - own) * shares[at] * (0.5 / FULL)
        before = own
      }
    })
  }
}

/**
 * The lid over a hole follows the votes of rays, and is lumpy. This relaxes the cells around those that `isLid` marks,
 * as far as `isFree` lets them move.
 */
export function* smoothLids(
  distances: Float32Array,
  grid: Grid,
  isLid: Uint8Array,
  isFree: (cell: number) => boolean,
): Work {
  yield* dilate(isLid, grid, LID.reach)
  const cells: number[] = []
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) if (isLid[at] && isFree(at)) cells.push(at)
  })
  const [, row, layer] = grid.strides
  const relax = (first: number): void => {
    for (const at of cells.slice(first, first + CELLS_A_STEP)) {
      const level = distances[at - 1] + distances[at + 1] + distances[at - row] + distances[at + row]
      distances[at] = (level + distances[at - layer] + distances[at + layer]) / 6
    }
  }
  for (let round = 0; round < LID.rounds; round++) {
    for (let first = 0; first < cells.length; first += CELLS_A_STEP) yield relax(first)
  }
}

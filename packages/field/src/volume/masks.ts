// Filters for a byte in each cell.
import type { Grid } from './Grid.ts'
import type { Work } from './slices.ts'

export const FULL = 255

/** Replaces each cell by what `combine` makes of a line's cells from `first` to `last` around it, along each axis in turn. */
function* filter(
  mask: Uint8Array,
  grid: Grid,
  radius: number,
  combine: (line: Uint8Array, first: number, last: number) => number,
): Work {
  const line = new Uint8Array(Math.max(...grid.sides))
  yield* grid.allLines((start, stride, length) => {
    let any = 0
    for (let index = 0; index < length; index++) any |= line[index] = mask[start + index * stride]
    for (let index = 0; any && index < length; index++) {
      mask[start + index * stride] = combine(line, Math.max(index - radius, 0), Math.min(index + radius, length - 1))
    }
  })
}

function greatest(line: Uint8Array, first: number, last: number): number {
  let most = 0
  for (let at = first; at <= last && most < FULL; at++) if (line[at] > most) most = line[at]
  return most
}

function mean(line: Uint8Array, first: number, last: number): number {
  let sum = 0
  for (let at = first; at <= last; at++) sum += line[at]
  return sum / (last + 1 - first)
}

export const dilate = (mask: Uint8Array, grid: Grid, radius: number): Work => filter(mask, grid, radius, greatest)
export const average = (mask: Uint8Array, grid: Grid, radius: number): Work => filter(mask, grid, radius, mean)

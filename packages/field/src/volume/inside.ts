// Triangles → which cells are inside. Nothing here depends on which way a triangle faces.
//
// A cell is inside if most rays from it cross the surface an odd number of times, which survives holes. It is inside too
// if there is no way to it from outside, which fills where parts overlap and rays cross twice.
import { ACROSS, type Grid } from './Grid.ts'
import type { Work } from './slices.ts'

/** Rays run this far beside the cells' middles, so that they meet no edge of a model that is square to the grid. */
const ASIDE = [1.41421356e-5, 1.73205081e-5]
/** Of the six rays from a cell. An open bowl is filled to its rim, and the space between two sheets is not. */
const LEAST_ODD_RAYS = 4
const CELLS_A_STEP = 50_000

// A cell's flags, for the step to the next cell along each axis.
const CROSSED = 1
const CROSSED_ODDLY = 8
const REACHED = 64

/** Flags the steps along `axis` that one triangle crosses. Returns how many rays it tried. */
function flagCrossings(corners: Float32Array, at: number, axis: number, { strides }: Grid, flags: Uint8Array): number {
  const [u, v] = ACROSS[axis]
  const [au, bu, cu] = [corners[at + u] - ASIDE[0], corners[at + 3 + u] - ASIDE[0], corners[at + 6 + u] - ASIDE[0]]
  const [av, bv, cv] = [corners[at + v] - ASIDE[1], corners[at + 3 + v] - ASIDE[1], corners[at + 6 + v] - ASIDE[1]]
  const [lastU, lastV] = [Math.max(au, bu, cu), Math.max(av, bv, cv)]
  let rays = 1
  for (let row = Math.ceil(Math.min(av, bv, cv)); row <= lastV; row++) {
    for (let column = Math.ceil(Math.min(au, bu, cu)); column <= lastU; column++, rays++) {
      // Two triangles that share an edge get exactly opposite areas for it, so a ray passes through just one of them.
      const a = (bu - column) * (cv - row) - (bv - row) * (cu - column)
      const b = (cu - column) * (av - row) - (cv - row) * (au - column)
      const c = (au - column) * (bv - row) - (av - row) * (bu - column)
      if (!(Math.min(a, b, c) > 0 || Math.max(a, b, c) < 0)) continue
      const depth = (a * corners[at + axis] + b * corners[at + 3 + axis] + c * corners[at + 6 + axis]) / (a + b + c)
      const cell = Math.floor(depth) * strides[axis] + column * strides[u] + row * strides[v]
      flags[cell] = (flags[cell] | (CROSSED << axis)) ^ (CROSSED_ODDLY << axis)
    }
  }
  return rays
}

function* countOddRays(flags: Uint8Array, grid: Grid): Work<Uint8Array> {
  const counts = new Uint8Array(grid.count)
  for (let axis = 0; axis < 3; axis++) {
    const bit = CROSSED_ODDLY << axis
    yield* grid.lines(axis, (start, stride, length) => {
      const end = start + stride * length
      let whole = 0
      for (let at = start; at < end; at += stride) whole ^= flags[at] & bit
      for (let at = start, behind = 0; at < end; behind ^= flags[at] & bit, at += stride) {
        counts[at] += (behind + (whole ^ behind)) / bit
      }
    })
  }
  return counts
}

/** Flags the cells that can be reached from the grid's corner without crossing a triangle or a cell that is inside. */
function* flood(flags: Uint8Array, oddRays: Uint8Array, { strides, count }: Grid): Work {
  const reach = (cell: number, front: number[]): void => {
    if (cell < 0 || cell >= count || flags[cell] & REACHED || oddRays[cell] >= LEAST_ODD_RAYS) return
    flags[cell] |= REACHED
    front.push(cell)
  }
  // A step off one side of the grid comes in at the other, where it is outside too.
  let front = [0]
  flags[0] |= REACHED
  while (front.length > 0) {
    const next: number[] = []
    for (const cell of front) {
      for (let axis = 0; axis < 3; axis++) {
        if (!(flags[cell] & (CROSSED << axis))) reach(cell + strides[axis], next)
        if (cell >= strides[axis] && !(flags[cell - strides[axis]] & (CROSSED << axis)))
          reach(cell - strides[axis], next)
      }
    }
    front = next
    yield
  }
}

/** Negates the distances of the cells that are inside. The triangles are in the grid's coordinates, clear of its sides. */
export function* negateInside(distances: Float32Array, corners: Float32Array, grid: Grid): Work {
  const flags = new Uint8Array(grid.count)
  for (let at = 0, cells = 0; at < corners.length; at += 9) {
    for (let axis = 0; axis < 3; axis++) cells += flagCrossings(corners, at, axis, grid, flags)
    if (cells < CELLS_A_STEP) continue
    cells = 0
    yield
  }
  yield* flood(flags, yield* countOddRays(flags, grid), grid)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) if (!(flags[at] & REACHED)) distances[at] *= -1
  })
}

// Triangles → which cells are inside. Nothing here depends on which way a triangle faces.
//
// A cell is inside if most rays from it cross the surface an odd number of times, which survives holes. It is inside too
// if there is no way to it from outside, which fills where parts overlap and rays cross twice.
import { ACROSS, type Grid } from './Grid.ts'
import type { Work } from './slices.ts'

/** Rays run this far beside the cells' middles, so that they meet no edge of a model that is square to the grid. */
const ASIDE = [1.41421356e-5, 1.73205081e-5]
/** Of the 26 rays from a cell, towards its neighbours. A hole gets a flat lid, and a lone sheet encloses nothing. */
const LEAST_ODD_RAYS = 14
const ROUNDING = 1e-7
const CELLS_A_STEP = 50_000

// A cell's flags. The first three are for its step to the next cell along each axis.
const CROSSED = 1
const CROSSED_ODDLY = 8
const ODD_SO_FAR = 16
const REACHED = 32

/** A way through the grid. For each cell that it goes along `axis`, it goes `slants` along the two others. */
interface Direction {
  readonly axis: number
  readonly slants: readonly number[]
}

/** One of each opposite pair: those that lead to a later cell in memory. */
function directions(): Direction[] {
  const steps = [-1, 0, 1]
  return [
    { axis: 0, slants: [0, 0] },
    ...steps.map((x) => ({ axis: 1, slants: [x, 0] })),
    ...steps.flatMap((x) => steps.map((y) => ({ axis: 2, slants: [x, y] }))),
  ]
}

const strideOf = ({ axis, slants }: Direction, { strides }: Grid): number =>
  strides[axis] + slants[0] * strides[ACROSS[axis][0]] + slants[1] * strides[ACROSS[axis][1]]

/** The column at which an edge cuts a row, or `NaN` if it doesn't. */
const cut = (fromU: number, fromV: number, toU: number, toV: number, row: number): number =>
  fromV < row === toV < row ? NaN : fromU + ((toU - fromU) * (row - fromV)) / (toV - fromV)

/** Flags the steps in one direction that each triangle crosses. */
function* flagCrossings(corners: Float32Array, direction: Direction, grid: Grid, flags: Uint8Array): Work {
  const { axis, slants } = direction
  const [u, v] = ACROSS[axis]
  const [stride, strideU, strideV] = [strideOf(direction, grid), grid.strides[u], grid.strides[v]]
  const crossed = slants.some(Boolean) ? 0 : CROSSED << axis
  // Sheared, so that every ray is one point.
  const columnOf = (at: number): number => corners[at + u] - slants[0] * corners[at + axis] - ASIDE[0]
  const rowOf = (at: number): number => corners[at + v] - slants[1] * corners[at + axis] - ASIDE[1]

  const flagTriangle = (at: number): number => {
    const [au, bu, cu] = [columnOf(at), columnOf(at + 3), columnOf(at + 6)]
    const [av, bv, cv] = [rowOf(at), rowOf(at + 3), rowOf(at + 6)]
    const lastRow = Math.max(av, bv, cv)
    let rays = 1
    for (let row = Math.ceil(Math.min(av, bv, cv)); row <= lastRow; row++, rays++) {
      const [ab, bc, ca] = [cut(au, av, bu, bv, row), cut(bu, bv, cu, cv, row), cut(cu, cv, au, av, row)]
      const left = Number.isNaN(ab) ? ca : ab
      const right = Number.isNaN(bc) ? ca : bc
      const lastColumn = Math.max(left, right) + ROUNDING
      for (let column = Math.ceil(Math.min(left, right) - ROUNDING); column <= lastColumn; column++, rays++) {
        // Two triangles that share an edge get exactly opposite areas for it, so a ray passes through just one of them.
        const a = (bu - column) * (cv - row) - (bv - row) * (cu - column)
        const b = (cu - column) * (av - row) - (cv - row) * (au - column)
        const c = (au - column) * (bv - row) - (av - row) * (bu - column)
        if (!(Math.min(a, b, c) > 0 || Math.max(a, b, c) < 0)) continue
        const depth = (a * corners[at + axis] + b * corners[at + 3 + axis] + c * corners[at + 6 + axis]) / (a + b + c)
        const cell = Math.floor(depth) * stride + column * strideU + row * strideV
        flags[cell] = (flags[cell] | crossed) ^ CROSSED_ODDLY
      }
    }
    return rays
  }

  for (let at = 0, rays = 0; at < corners.length; at += 9) {
    rays += flagTriangle(at)
    if (rays < CELLS_A_STEP) continue
    rays = 0
    yield
  }
}

/**
 * Adds 1 to each cell whose ray back along `stride` crosses an odd number of triangles. A negative stride looks the other
 * way. The cells on the grid's sides are left out, so each ray starts there with none.
 */
function* countOddRays(flags: Uint8Array, stride: number, { sides, strides }: Grid, counts: Uint8Array): Work {
  const isForward = stride > 0
  const toStep = isForward ? -stride : 0
  // The second pass is the last to read a direction's crossings.
  const cleared = isForward ? ODD_SO_FAR : ODD_SO_FAR | CROSSED_ODDLY
  const countLayer = (z: number): void => {
    for (let row = 1; row < sides[1] - 1; row++) {
      const start = z * strides[2] + (isForward ? row : sides[1] - 1 - row) * strides[1]
      for (let column = 1; column < sides[0] - 1; column++) {
        const at = start + (isForward ? column : sides[0] - 1 - column)
        const isOdd = ((flags[at - stride] & ODD_SO_FAR) === 0) === ((flags[at + toStep] & CROSSED_ODDLY) === 0) ? 0 : 1
        flags[at] = (flags[at] & ~cleared) | (isOdd * ODD_SO_FAR)
        counts[at] += isOdd
      }
    }
  }
  for (let layer = 1; layer < sides[2] - 1; layer++) yield countLayer(isForward ? layer : sides[2] - 1 - layer)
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
  const oddRays = new Uint8Array(grid.count)
  for (const direction of directions()) {
    yield* flagCrossings(corners, direction, grid, flags)
    for (const sign of [1, -1]) yield* countOddRays(flags, sign * strideOf(direction, grid), grid, oddRays)
  }
  yield* flood(flags, oddRays, grid)
  const isAtSurface = (at: number): boolean =>
    grid.strides.some((stride) => (flags[at - stride] | flags[at + stride]) & REACHED)
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) {
      if (flags[at] & REACHED) continue
      // The smooth surface may pass a cell that the flat one doesn't. That opens no gap at a face within the solid.
      if (distances[at] > 0 || isAtSurface(at)) distances[at] *= -1
    }
  })
}

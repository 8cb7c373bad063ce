import type { Work } from './slices.ts'

/** One line of cells: its first, the step to the next, and how many it has. */
export type LineVisitor = (start: number, stride: number, length: number) => void

/** The two axes across each, in the order in which their cells lie in memory. */
export const ACROSS = [
  [1, 2],
  [0, 2],
  [0, 1],
] as const

/** A box of cells, which are stored along x, then y, then z. A cell's middle has whole coordinates. */
export class Grid {
  readonly sides: readonly number[]
  readonly strides: readonly number[]
  readonly count: number

  constructor(sides: readonly number[]) {
    this.sides = sides
    this.strides = [1, sides[0], sides[0] * sides[1]]
    this.count = sides[0] * sides[1] * sides[2]
  }

  /** Visits every line of cells along an axis. */
  *lines(axis: number, visit: LineVisitor): Work {
    const { sides, strides } = this
    const [inner, outer] = ACROSS[axis]
    for (let row = 0; row < sides[outer]; row++) {
      for (let column = 0; column < sides[inner]; column++) {
        visit(row * strides[outer] + column * strides[inner], strides[axis], sides[axis])
      }
      yield
    }
  }

  /** Visits every line along each axis in turn, as a separable filter does. */
  *allLines(visit: LineVisitor): Work {
    for (let axis = 0; axis < 3; axis++) yield* this.lines(axis, visit)
  }
}

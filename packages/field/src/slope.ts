// A linear filter makes a distance field steeper than 1 across its ridges, by up to √2 in a plane and √3 in space. Every
// step of a march would have to be that much shorter, so the few cells on those ridges are evened out instead.
import type { Work } from './volume/slices.ts'

/** A cell that is too steep is brought down to this much under the limit, which lets the work end soon. */
const LEEWAY = 0.03
const MOST_ROUNDS = 200
const CELLS_A_STEP = 30_000

/** A box of cells within a larger array. */
export interface Region {
  readonly first: number
  readonly sides: readonly number[]
  readonly strides: readonly number[]
}

class Slopes {
  readonly #values: Float32Array
  readonly #limit: number
  readonly #strides: readonly number[]
  /** For each axis, the step to the neighbour that differs more. */
  readonly #steps = new Int32Array(3)

  constructor(values: Float32Array, strides: readonly number[], limit: number) {
    this.#limit = limit
    this.#values = values
    this.#strides = strides
  }

  /** The filtered field is steepest at a cell, along one of its two steps on each axis. */
  at(cell: number): number {
    const values = this.#values
    let square = 0
    for (let axis = 0; axis < this.#strides.length; axis++) {
      const stride = this.#strides[axis]
      const after = Math.abs(values[cell + stride] - values[cell])
      const before = Math.abs(values[cell - stride] - values[cell])
      this.#steps[axis] = after > before ? stride : -stride
      square += Math.max(after, before) ** 2
    }
    return Math.sqrt(square)
  }

  /** Moves a cell and its steeper neighbours towards each other, if it is too steep. Calls `touch` for each of them. */
  ease(cell: number, touch: (cell: number) => void): void {
    const slope = this.at(cell)
    if (slope <= this.#limit) return
    const values = this.#values
    const own = values[cell]
    for (let axis = 0; axis < this.#strides.length; axis++) {
      const neighbour = cell + this.#steps[axis]
      const change = 0.5 * (1 - (this.#limit - LEEWAY) / slope) * (values[neighbour] - own)
      values[neighbour] -= change
      values[cell] += change
      touch(neighbour)
    }
    touch(cell)
  }
}

/** Evens out the ridges in `region`, whose cells are 1 apart and all have neighbours. Returns its Lipschitz constant. */
export function* limitSlope(values: Float32Array, { first, sides, strides }: Region, limit: number): Work<number> {
  const slopes = new Slopes(values, strides, limit)
  const [OUTSIDE, SETTLED, WAITING] = [0, 1, 2]
  const states = new Uint8Array(values.length).fill(OUTSIDE)
  let waiting: number[] = []
  for (let layer = 0; layer < (sides[2] ?? 1); layer++) {
    for (let row = 0; row < sides[1]; row++) {
      const start = first + row * strides[1] + layer * (strides[2] ?? 0)
      for (let cell = start; cell < start + sides[0]; cell++) {
        states[cell] = slopes.at(cell) > limit ? WAITING : SETTLED
        if (states[cell] === WAITING) waiting.push(cell)
      }
    }
    yield
  }
  const wake = (cell: number): void => {
    if (states[cell] !== SETTLED) return
    states[cell] = WAITING
    waiting.push(cell)
  }
  const touch = (cell: number): void => {
    wake(cell)
    for (const stride of strides) {
      wake(cell - stride)
      wake(cell + stride)
    }
  }
  for (let round = 0; round < MOST_ROUNDS && waiting.length > 0; round++) {
    const cells = waiting
    waiting = []
    for (let index = 0; index < cells.length; index++) {
      states[cells[index]] = SETTLED
      slopes.ease(cells[index], touch)
      if (index % CELLS_A_STEP === 0) yield
    }
  }
  return waiting.reduce((most, cell) => Math.max(most, slopes.at(cell)), limit)
}

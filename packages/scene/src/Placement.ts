import { type Parameter, size, vector } from './parameter.ts'
import type { Live } from './frame.ts'
import { greatestGain, IDENTITY, invert, type Linear, multiply, transpose, turnBy } from './linear.ts'
import type { Values } from './Value.ts'

const matrix: Parameter<Live<ArrayLike<number>>> = {
  kind: 'matrix',
  default: undefined,
  description: 'A column-major 4 × 4 matrix, in place of the other three.',
}

export const TRANSFORM = {
  position: vector([0, 0, 0], 'Where it is, within its parent.'),
  rotation: vector([0, 0, 0], 'Euler angles in radians, in XYZ order.'),
  scale: size(1, 'Its scale, which may differ by axis.'),
  matrix,
}

/** The most that a transform may do. The shader pays only for that much. */
export const Freedom = { none: 0, shift: 1, turn: 2, scale: 3 } as const

// A scale of 0, where a shape grows out of nothing, still needs an inverse.
const SMALLEST_SCALE = 1e-6

function freedomOf({ position, rotation, scale, matrix }: Values<typeof TRANSFORM>): number {
  if (scale.given || matrix.given) return Freedom.scale
  if (rotation.given) return Freedom.turn
  return position.given ? Freedom.shift : Freedom.none
}

function ownLinear({ rotation, scale, matrix }: Values<typeof TRANSFORM>, smallest: number): Linear {
  if (matrix.given) return [0, 4, 8, 1, 5, 9, 2, 6, 10].map((at) => matrix.numbers[at])
  const turn = turnBy(rotation.numbers)
  if (!scale.given) return turn
  return turn.map(
    (entry, at) => entry * (Math.abs(scale.numbers[at % 3]) < smallest ? smallest : scale.numbers[at % 3]),
  )
}

/** A node's transform with its ancestors' multiplied in, as far up as the nearest one that warps space. */
export class Placement {
  readonly freedom: number = Freedom.none
  readonly moves: boolean = false
  /** Whether more than the origin moves. */
  readonly turns: boolean = false
  /** Whether the origin moves. */
  readonly travels: boolean = false
  readonly origin: number[] = [0, 0, 0]
  linear: Linear = IDENTITY
  inverse: Linear = this.linear
  /** The least and the most that it scales a length by. */
  leastScale = 1
  greatestScale = 1
  readonly #parent?: Placement
  readonly #values?: Values<typeof TRANSFORM>

  constructor(parent?: Placement, values?: Values<typeof TRANSFORM>) {
    if (!parent || !values) return
    const { position, rotation, scale, matrix } = (this.#values = values)
    this.#parent = parent
    this.freedom = Math.max(parent.freedom, freedomOf(values))
    this.turns = parent.turns || rotation.moves || scale.moves || matrix.moves
    this.travels = parent.moves || position.moves || matrix.moves
    this.moves = this.turns || this.travels
    this.#updateLinear(parent, values)
    this.#updateOrigin(parent, values)
  }

  /** Follows the values, once the parent has. */
  update(): void {
    if (this.turns) this.#updateLinear(this.#parent!, this.#values!)
    if (this.travels) this.#updateOrigin(this.#parent!, this.#values!)
  }

  #updateLinear(parent: Placement, values: Values<typeof TRANSFORM>): void {
    if (this.freedom < Freedom.turn) return
    this.linear = multiply(parent.linear, ownLinear(values, Math.min(1, SMALLEST_SCALE / parent.leastScale)))
    if (this.freedom === Freedom.turn) {
      this.inverse = transpose(this.linear)
      return
    }
    this.inverse = invert(this.linear) ?? IDENTITY.map((entry) => entry / SMALLEST_SCALE)
    this.leastScale = 1 / greatestGain(this.inverse)
    this.greatestScale = Math.max(greatestGain(transpose(this.linear)), this.leastScale)
  }

  #updateOrigin({ linear, origin }: Placement, { position, matrix }: Values<typeof TRANSFORM>): void {
    const from = matrix.given ? matrix.numbers : position.numbers
    const start = matrix.given ? 12 : 0
    for (let axis = 0; axis < 3; axis++) {
      this.origin[axis] =
        origin[axis] +
        linear[3 * axis] * from[start] +
        linear[3 * axis + 1] * from[start + 1] +
        linear[3 * axis + 2] * from[start + 2]
    }
  }
}

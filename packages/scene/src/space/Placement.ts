import type { Live } from '../frame.ts'
import { type Parameter, size, vector } from '../parameter.ts'
import type { Values } from '../Value.ts'
import { IDENTITY, invert, type Linear, maxStretch, multiply, rotationMatrix, transform, transpose } from './linear.ts'

const matrix: Parameter<Live<ArrayLike<number>>> = {
  kind: 'matrix',
  default: undefined,
  description: 'A column-major 4 × 4 matrix, in place of the other three.',
}

export const TRANSFORM = {
  position: vector([0, 0, 0], 'Where it is, within its parent.'),
  rotation: vector([0, 0, 0], 'Euler angles in radians, in XYZ order.', { isAngle: true }),
  scale: size(1, 'Its scale, which may differ by axis.'),
  matrix,
}

type TransformValues = Values<typeof TRANSFORM>

/** The most that a transform may do, each kind including those before it. The shader pays only for that much. */
export const TransformKind = { none: 0, translation: 1, rotation: 2, affine: 3 } as const

// A scale of 0, where a shape grows out of nothing, still needs an inverse.
const SMALLEST_SCALE = 1e-6

/** Whether two scales differ by more than rounding, or than an eye could tell. */
export const isUneven = (least: number, greatest: number): boolean => greatest > 1.001 * least

function kindOf({ position, rotation, scale, matrix }: TransformValues): number {
  if (scale.given || matrix.given) return TransformKind.affine
  if (rotation.given) return TransformKind.rotation
  return position.given ? TransformKind.translation : TransformKind.none
}

function ownLinear({ rotation, scale, matrix }: TransformValues, smallest: number): Linear {
  if (matrix.given) return [0, 4, 8, 1, 5, 9, 2, 6, 10].map((at) => matrix.numbers[at])
  const rotated = rotationMatrix(rotation.numbers)
  if (!scale.given) return rotated
  return rotated.map(
    (entry, at) => entry * (Math.abs(scale.numbers[at % 3]) < smallest ? smallest : scale.numbers[at % 3]),
  )
}

/** A node's transform with its ancestors' multiplied in, as far up as the nearest one that warps space. */
export class Placement {
  readonly kind: number = TransformKind.none
  readonly linearMoves: boolean = false
  readonly originMoves: boolean = false
  readonly scaleMoves: boolean = false
  readonly origin: number[] = [0, 0, 0]
  linear: Linear = IDENTITY
  inverse: Linear = IDENTITY
  /** The least and the most that it scales a length by. */
  minScale = 1
  maxScale = 1
  /** Whether a scale of 0, along any axis, leaves it no volume. */
  isCollapsed = false
  /** Whether the last `update` changed it. */
  hasChanged = false
  #hasLinearChanged = false
  /** For the identity that a modifier's children start from: that modifier's placement. */
  outer?: Placement
  readonly parent?: Placement
  readonly #values?: TransformValues

  /** With no arguments, the identity. */
  constructor(parent?: Placement, values?: TransformValues) {
    if (!parent || !values) return
    const { position, rotation, scale, matrix } = (this.#values = values)
    this.parent = parent
    this.kind = Math.max(parent.kind, kindOf(values))
    this.scaleMoves = parent.scaleMoves || scale.moves || matrix.moves
    this.linearMoves = parent.linearMoves || rotation.moves || this.scaleMoves
    this.originMoves = parent.moves || position.moves || matrix.moves
    this.#updateLinear(parent, values)
    this.#updateOrigin(parent, values)
  }

  get moves(): boolean {
    return this.linearMoves || this.originMoves
  }

  get isUneven(): boolean {
    return isUneven(this.minScale, this.maxScale)
  }

  /** Follows the values that have changed. The parent must have been updated first. */
  update(): void {
    const parent = this.parent!
    const values = this.#values!
    const { position, rotation, scale, matrix } = values
    this.#hasLinearChanged = parent.#hasLinearChanged || rotation.hasChanged || scale.hasChanged || matrix.hasChanged
    this.hasChanged = this.#hasLinearChanged || parent.hasChanged || position.hasChanged
    if (this.#hasLinearChanged) this.#updateLinear(parent, values)
    if (this.hasChanged) this.#updateOrigin(parent, values)
  }

  transformDirection(direction: readonly number[]): number[] {
    return transform(this.linear, direction)
  }

  transformPoint(point: readonly number[]): number[] {
    return transform(this.linear, point).map((part, axis) => part + this.origin[axis])
  }

  #updateLinear(parent: Placement, values: TransformValues): void {
    this.isCollapsed = parent.isCollapsed
    if (kindOf(values) < TransformKind.rotation) {
      this.linear = parent.linear
      this.inverse = parent.inverse
      this.minScale = parent.minScale
      this.maxScale = parent.maxScale
      return
    }
    this.linear = multiply(parent.linear, ownLinear(values, Math.min(1, SMALLEST_SCALE / parent.minScale)))
    if (this.kind === TransformKind.rotation) {
      this.inverse = transpose(this.linear)
      return
    }
    const inverse = invert(this.linear)
    this.isCollapsed ||= !inverse || (!values.matrix.given && values.scale.numbers.includes(0))
    this.inverse = inverse ?? IDENTITY.map((entry) => entry / SMALLEST_SCALE)
    this.minScale = 1 / maxStretch(this.inverse)
    this.maxScale = Math.max(maxStretch(transpose(this.linear)), this.minScale)
  }

  #updateOrigin({ linear, origin }: Placement, { position, matrix }: TransformValues): void {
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

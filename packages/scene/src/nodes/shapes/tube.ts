import { unexpected } from '../../errors.ts'
import type { Live } from '../../frame.ts'
import { choice, list, NOT_NEGATIVE, number, type Parameter, vector } from '../../parameter.ts'
import type { Values } from '../../Value.ts'
import { defineShape } from '../definition.ts'
import { type Piece, splineThrough } from './spline.ts'

const MAX_POINTS = 256

const parameters = {
  points: list(
    vector([0, 0, 0], 'A point on its middle line.'),
    [
      [-0.6, -0.2, 0],
      [-0.2, 0.2, 0],
      [0.2, -0.2, 0],
      [0.6, 0.2, 0],
    ],
    'The points that it curves smoothly through.',
    { minItems: 2, maxItems: MAX_POINTS },
  ),
  radius: {
    ...list(number(0.1, [0, 0.5], 'A radius.', NOT_NEGATIVE), undefined, 'Its radius, or one for each point.', {
      maxItems: MAX_POINTS,
      spreads: true,
    }),
    default: 0.1,
  } as Parameter<Live<number | readonly number[]> | readonly Live<number>[]>,
  closed: choice([false, true], 'Whether it curves on from its last point to its first.'),
}

interface Curve {
  /** The numbers that it was made from. */
  readonly inputs: readonly number[]
  readonly pieces: readonly Piece[]
}

const curves = /* @__PURE__ */ new WeakMap<object, Curve>()

/** A tube's curve as it is now. It is the same list for as long as the tube stays the same. */
function fitCurve(values: Values): readonly Piece[] {
  const { points, radius, closed } = values
  const inputs = [points.numbers.length, ...points.numbers, ...radius.numbers]
  const known = curves.get(values)
  const isKnown = known?.inputs.length === inputs.length && known.inputs.every((each, at) => each === inputs[at])
  if (isKnown) return known.pieces
  const knots = Array.from({ length: points.numbers.length / 3 }, (_, index) => [
    ...points.numbers.slice(3 * index, 3 * index + 3),
    radius.numbers[index] ?? radius.number,
  ])
  const pieces = splineThrough(knots, closed.word === true)
  curves.set(values, { inputs, pieces })
  return pieces
}

/** As it was when the tube was last measured. */
export const piecesOf = ({ values }: { values: Values }): readonly Piece[] => curves.get(values)!.pieces

export const tube = defineShape({
  description: 'A hose with round ends.',
  parameters,
  measure(extent, values, path) {
    const [count, radii] = [values.points.numbers.length / 3, values.radius.numbers]
    if (radii.length !== 1 && radii.length !== count) {
      const error = unexpected(`${path}.radius`, `one radius, or one for each of the ${count} points`, radii)
      throw Object.assign(error, { mayPass: values.points.moves || values.radius.moves })
    }
    const { low, high } = extent
    extent.set(-Infinity, -Infinity, -Infinity, Math.min(...radii))
    let furthest = 0
    // A Bézier curve lies within its control points, and so its balls within theirs.
    for (const piece of fitCurve(values)) {
      for (const ball of piece) {
        for (let axis = 0; axis < 3; axis++) {
          low[axis] = Math.min(low[axis], ball[axis] - ball[3])
          high[axis] = Math.max(high[axis], ball[axis] + ball[3])
        }
        furthest = Math.max(furthest, Math.sqrt(ball[0] ** 2 + ball[1] ** 2 + ball[2] ** 2) + ball[3])
      }
    }
    extent.ballRadius = furthest
  },
  toArguments: () => [],
  isCostly: true,
  isSymmetric: false,
  raisesLipschitz: false,
})

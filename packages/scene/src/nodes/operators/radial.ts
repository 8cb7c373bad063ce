import { unexpected } from '../../errors.ts'
import { choice, number } from '../../parameter.ts'
import type { Extent } from '../../space/Extent.ts'
import type { Value } from '../../Value.ts'
import { defineModifier, MAX_OVERLAP } from '../definition.ts'

/** The index of the axis, and of the two that a turn about it leads from and to. */
function axesOf({ word }: Value): [number, number, number] {
  const along = 'xyz'.indexOf(word as string)
  return [along, (along + 1) % 3, (along + 2) % 3]
}

/** A box seen along the axis, as part of a strip that runs out from the axis at `angle`. */
interface Strip {
  readonly angle: number
  readonly halfWidth: number
  /** The furthest that the box turns away from `angle`. */
  readonly halfSpan: number
  /** How far it reaches from the axis, and how far the part behind the axis does, or 0. */
  readonly radius: number
  readonly radiusBehind: number
}

function stripAt(corners: readonly number[][], angle: number): Strip {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)]
  let [halfWidth, halfSpan, radius, behind] = [0, 0, 0, 0]
  for (const [x, y] of corners) {
    const [outward, across] = [cosine * x + sine * y, Math.abs(cosine * y - sine * x)]
    halfWidth = Math.max(halfWidth, across)
    halfSpan = Math.max(halfSpan, Math.atan2(across, outward))
    radius = Math.max(radius, Math.hypot(x, y))
    behind = Math.max(behind, -outward)
  }
  const radiusBehind = behind && Math.hypot(behind, halfWidth)
  return { angle, halfWidth, halfSpan: behind ? Math.PI : halfSpan, radius, radiusBehind }
}

/** The narrowest: that through the box's centre, or one along its sides. */
function stripOf({ low, high, centre }: Extent, axis: Value): Strip {
  const [, first, second] = axesOf(axis)
  const corners = [low, high].flatMap((x) => [low, high].map((y) => [x[first], y[second]]))
  const [x, y] = [centre[first], centre[second]]
  return [x < 0 ? Math.PI : 0, y < 0 ? -Math.PI / 2 : Math.PI / 2, Math.atan2(y, x)]
    .map((angle) => stripAt(corners, angle))
    .reduce((best, strip) => (strip.halfWidth < best.halfWidth ? strip : best))
}

export const radial = defineModifier({
  description: 'Copies its children around an axis.',
  parameters: {
    count: number(6, [1, 48], 'The number of copies.', { min: 1, max: 1000, integer: true }),
    axis: choice(['y', 'x', 'z'], 'The axis that they stand around.'),
  },
  measure(extent, { count, axis }, path) {
    extent.overlap *= Math.max(1, Math.ceil((count.number * stripOf(extent, axis).halfSpan) / Math.PI))
    if (extent.overlap > MAX_OVERLAP) {
      throw unexpected(`${path}.count`, `a count at which at most ${MAX_OVERLAP} copies overlap`, count.number)
    }
    const [along, first, second] = axesOf(axis)
    extent.ballRadius = Math.hypot(extent.sweep(first, second), extent.reach(along))
  },
  // The `ring`, `strip` and `slab` of radial.glsl.
  toArguments({ count, axis }, inner) {
    const { angle, halfWidth, halfSpan, radius, radiusBehind } = stripOf(inner, axis)
    const [along] = axesOf(axis)
    return [
      [count.number, angle, halfSpan, inner.boundError],
      [Math.sqrt(Math.max(radius ** 2 - halfWidth ** 2, 0)), halfWidth, radiusBehind],
      [inner.centre[along], inner.halfSize[along]],
    ]
  },
  variant: ({ axis }) => axis.word as string,
  glsl: 'own',
  isCostly: true,
  raisesLipschitz: false,
})

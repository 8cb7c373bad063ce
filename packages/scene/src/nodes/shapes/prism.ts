import { NOT_NEGATIVE, number, optional, POSITIVE } from '../../parameter.ts'
import type { Values } from '../../Value.ts'
import { aroundY, defineShape } from '../definition.ts'

const parameters = {
  sides: number(6, [3, 24], "How many sides it has, or a star's points.", { min: 3, max: 1000, integer: true }),
  radius: number(0.5, [0.01, 2], 'From its axis to a corner.', POSITIVE),
  inner: optional(number(0.25, [0.01, 2], 'From its axis to a notch between two corners: it makes a star.', POSITIVE)),
  height: number(1, [0.01, 4], 'Its full height.', POSITIVE),
  round: number(0, [0, 0.5], 'The radius of its outer edges, taken from inside that size.', NOT_NEGATIVE),
}

/** Half of a side, from the corner at (`radius`, 0) to the notch. A plain prism's notch is the middle of its side. */
function halfSide({ sides, radius: { number: radius }, inner }: Values<typeof parameters>) {
  const angle = Math.PI / sides.number
  const notchRadius = inner.given ? inner.number : radius * Math.cos(angle)
  const notch = [notchRadius * Math.cos(angle), notchRadius * Math.sin(angle)]
  // From the axis to the line that the side lies on.
  const apothem = (radius * notch[1]) / Math.hypot(radius - notch[0], notch[1])
  return { angle, radius, notch, apothem, reach: Math.max(radius, notchRadius) }
}

/** A side of no length would have no direction, so the rounding leaves this share of it. */
const MOST_ROUNDED = 0.999

export const prism = defineShape({
  description: 'A prism or a star along y, with a corner toward −z.',
  parameters,
  measure(extent, values) {
    const { reach, apothem } = halfSide(values)
    const halfHeight = values.height.number / 2
    extent.set(reach, halfHeight, reach, Math.min(values.round.number, MOST_ROUNDED * apothem, halfHeight))
    extent.ballRadius = Math.hypot(reach, halfHeight)
  },
  toArguments(values, { high, curvatureRadius: round }) {
    const { angle, radius, notch, apothem, reach } = halfSide(values)
    // All sides are as far from the axis, so moving them in by the rounding only scales the outline.
    const scale = (high[0] / reach) * (1 - round / apothem)
    const side = [scale * (notch[0] - radius), scale * notch[1]]
    const length = Math.hypot(...side)
    return [2 * angle, scale * radius, side.map((part) => part / length), length, high[1] - round, round]
  },
  absorbScale: aroundY,
  flatAxes: [1],
  isSymmetric: false,
  raisesLipschitz: false,
})

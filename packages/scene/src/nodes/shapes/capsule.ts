import { NOT_NEGATIVE, number, POSITIVE } from '../../parameter.ts'
import { defineShape } from '../definition.ts'

export const capsule = defineShape({
  description: 'A rod with round ends, along y.',
  parameters: {
    radius: number(0.25, [0.01, 1], 'Its radius.', POSITIVE),
    height: number(0.8, [0, 4], 'Between the centres of its ends.', NOT_NEGATIVE),
  },
  measure: (extent, { radius: { number: radius }, height }) =>
    extent.set(radius, radius + height.number / 2, radius, radius),
  toArguments: ({ radius, height }) => [[0, -height.number / 2, 0], [0, height.number / 2, 0], radius.number],
  isSymmetric: true,
  raisesLipschitz: false,
})

import { number, POSITIVE } from '../../parameter.ts'
import { defineShape } from '../definition.ts'

export const octahedron = defineShape({
  description: 'Two pyramids, base to base.',
  parameters: { radius: number(0.6, [0.01, 2], 'From its centre to a corner.', POSITIVE) },
  measure: (extent, { radius: { number: radius } }) => extent.set(radius, radius, radius),
  isSymmetric: true,
  raisesLipschitz: false,
})

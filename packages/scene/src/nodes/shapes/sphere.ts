import { number, POSITIVE } from '../../parameter.ts'
import { alongEachAxis, defineShape } from '../definition.ts'

export const sphere = defineShape({
  description: 'A ball.',
  parameters: { radius: number(0.5, [0.01, 2], 'Its radius.', POSITIVE) },
  measure(extent, { radius: { number: radius } }) {
    extent.set(radius, radius, radius, radius)
    extent.ballRadius = radius
  },
  absorbScale: alongEachAxis,
  isSymmetric: true,
  raisesLipschitz: false,
})

import { number, POSITIVE } from '../../parameter.ts'
import { defineShape } from '../definition.ts'

export const torus = defineShape({
  description: 'A ring around the y axis.',
  parameters: {
    radius: number(0.5, [0.01, 2], 'From its centre to the middle of the tube.', POSITIVE),
    tube: number(0.18, [0.01, 1], "The tube's radius.", POSITIVE),
  },
  measure(extent, { radius, tube: { number: tube } }) {
    extent.set(radius.number + tube, tube, radius.number + tube, tube)
    extent.ballRadius = radius.number + tube
  },
  isSymmetric: false,
  raisesLipschitz: false,
})

import { number, POSITIVE } from '../../parameter.ts'
import { aroundY, defineShape } from '../definition.ts'

export const cone = defineShape({
  description: 'A cone that points up, centred halfway along its height.',
  parameters: {
    radius: number(0.5, [0.01, 2], 'The radius of its base.', POSITIVE),
    height: number(1, [0.01, 4], 'From base to tip.', POSITIVE),
  },
  measure: (extent, { radius, height }) => extent.set(radius.number, height.number / 2, radius.number),
  toArguments: (_, { high }) => [high[0], 2 * high[1]],
  absorbScale: aroundY,
  isSymmetric: false,
  raisesLipschitz: false,
})

import { ENDLESS } from '../../space/Extent.ts'
import { color, optional } from '../../parameter.ts'
import { defineShape } from '../definition.ts'

export const plane = defineShape({
  description: 'Endless ground at y = 0, facing up.',
  parameters: { checker: optional(color([0, 0, 0], 'A second colour, for every other unit square.')) },
  measure(extent) {
    extent.set(ENDLESS, ENDLESS, ENDLESS, ENDLESS)
    extent.high[1] = 0
  },
  toArguments: () => [0],
  isSymmetric: false,
  raisesLipschitz: false,
})

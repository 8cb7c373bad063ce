import { number } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'
import { aroundAxis, sweptShear } from './swept.ts'

export const twist = defineModifier({
  description: 'Twists its children around the y axis.',
  parameters: { rate: number(1.5, [-6, 6], 'Radians for each unit of height.') },
  measure(extent, { rate }, path) {
    const shear = sweptShear(extent, 0, 2, rate, path)
    // The larger singular value of a shear.
    extent.lipschitz *= shear / 2 + Math.hypot(1, shear / 2)
  },
  toArguments: ({ rate }, inner) => [rate.number, Math.hypot(inner.reach(0), inner.reach(2))],
  glsl: aroundAxis('rmTwist', 'vec3(0.0, 1.0, 0.0)'),
  raisesLipschitz: true,
})

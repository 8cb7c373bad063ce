import { number } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'
import { aroundAxis, sweptShear } from './swept.ts'

export const bend = defineModifier({
  description: 'Curls the x axis toward y.',
  parameters: { rate: number(0.5, [-2, 2], 'Radians for each unit along x.') },
  measure(extent, { rate }, path) {
    extent.lipschitz *= 1 + sweptShear(extent, 0, 1, rate, path)
  },
  toArguments: ({ rate }, inner) => [rate.number, Math.hypot(inner.reach(0), inner.reach(1))],
  glsl: aroundAxis('rmBend', 'vec3(0.0, 0.0, 1.0)'),
  raisesLipschitz: true,
})

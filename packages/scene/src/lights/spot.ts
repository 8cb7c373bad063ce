import { number, SHARE, vector } from '../parameter.ts'
import { defineLight } from './definition.ts'
import { point } from './point.ts'

export const spot = defineLight({
  hasPlace: true,
  parameters: {
    ...point.parameters,
    target: vector([0, 0, 0], 'The point that it shines at.'),
    angle: number(Math.PI / 6, [0.05, 1.5], 'From its axis to its edge, in radians.', { min: 0, max: 1.5708 }),
    penumbra: number(0.3, [0, 1], 'The share of that over which it fades.', SHARE),
  },
  variant: (values) => point.variant!(values),
  toArguments(values, placement, unit) {
    const [position, ...fading] = point.toArguments(values, placement, unit)
    return [position, placement.transformPoint(values.target.numbers), values.angle, values.penumbra, ...fading]
  },
  toGlsl: ([position, target, angle, penumbra, ...fading], falloff) => ({
    ...point.toGlsl([position, ...fading], falloff),
    cone: [`${position} - ${target}`, angle, penumbra],
  }),
})

import { ENDLESS } from '../../space/endless.ts'
import type { Live } from '../../frame.ts'
import { number, optional, other, POSITIVE, size } from '../../parameter.ts'
import { defineShape } from '../definition.ts'

type Uniforms = Readonly<Record<string, Live<object | number | boolean | string | null>>>

export const glsl = defineShape({
  description: 'A field of your own.',
  parameters: {
    code: other<string>(
      'GLSL that defines `float map(vec3 p)` or `vec2 map(vec3 p)`, and maybe `vec3 albedo(float id, vec3 p)`.',
    ),
    uniforms: { ...other<Uniforms>('Values for its own uniforms.'), isRecord: true },
    bounds: optional(
      size(1, 'The full size of a centred box that holds it. Without one, every ray asks it.', POSITIVE),
    ),
    stepFactor: number(1, [0.1, 1], 'The share of the field that is safe to step.', { min: 0.01, max: 1 }),
  },
  measure(extent, { bounds, stepFactor }) {
    const [x, y, z] = bounds.numbers.map((side) => (bounds.given ? side / 2 : ENDLESS))
    extent.set(x, y, z)
    extent.lipschitz = 1 / stepFactor.number
  },
  isCostly: true,
  isSymmetric: false,
  raisesLipschitz: true,
})

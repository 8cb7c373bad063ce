import { number } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

export const inflate = defineModifier({
  description: "Moves its children's surface out, which rounds their edges.",
  parameters: { by: number(0.1, [-0.5, 0.5], 'How far; less than 0 moves it in.') },
  measure(extent, { by }) {
    if (by.number >= 0) return extent.inflate(by.number)
    extent.curvatureRadius = 0
    // Where a thin part has gone, the field is still small.
    extent.isInexact = true
  },
  glsl: { distance: (distance, _point, [by]) => `${distance} - ${by}` },
  raisesLipschitz: false,
})

import { number, POSITIVE } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

export const shell = defineModifier({
  description: 'Hollows its children, leaving a wall centred on their surface.',
  parameters: { thickness: number(0.05, [0.005, 0.5], "The wall's thickness.", POSITIVE) },
  measure(extent, { thickness }) {
    extent.inflate(thickness.number / 2)
    extent.curvatureRadius = 0
  },
  glsl: { distance: (distance, _point, [thickness]) => `rmShell(${distance}, ${thickness})` },
  raisesLipschitz: false,
})

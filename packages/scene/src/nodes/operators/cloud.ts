import { NOT_NEGATIVE, number, POSITIVE, vector } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

export const cloud = defineModifier({
  description: 'Draws its children as a lit volume, with no surface.',
  parameters: {
    density: number(12, [0.2, 30], 'One unit of it lets exp(−density) of the light through.', NOT_NEGATIVE),
    softness: number(0.13, [0.02, 1], 'The depth over which it thickens from nothing.', POSITIVE),
    billow: number(0.3, [0, 0.8], 'How far its puffs stand out.', NOT_NEGATIVE),
    frequency: number(4, [0.5, 12], 'Radians of the largest puffs for each unit.', POSITIVE),
    phase: vector([0, 0, 0], 'Rolls the puffs on, in radians.', { isAngle: true }),
  },
  measure(extent, { softness, billow }) {
    extent.inflate(softness.number / 2 + billow.number)
  },
  toArguments: ({ billow, frequency, phase }) => [billow.number, frequency.number, phase.numbers],
  glsl: {
    distance: (distance, point, [billow, frequency, phase]) =>
      `${distance} - ${billow} * rmBillows(${frequency} * ${point}, ${phase})`,
  },
  raisesLipschitz: false,
})

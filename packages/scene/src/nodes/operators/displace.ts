import { blockName } from '../../names.ts'
import { choice, NOT_NEGATIVE, number, size, vector } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

// The most that each pattern changes over one unit, at a frequency of 1.
const PATTERN_LIPSCHITZ = { ripples: 1, noise: 1, gyroid: 1.2 }

export const displace = defineModifier({
  description: "Moves its children's surface in and out.",
  parameters: {
    pattern: choice(['ripples', 'noise', 'gyroid'], 'The shape of the bumps.'),
    amplitude: number(0.05, [0, 0.5], 'The furthest that it moves.', NOT_NEGATIVE),
    frequency: size(8, 'Radians of the pattern for each unit.', NOT_NEGATIVE),
    phase: vector([0, 0, 0], 'Slides the pattern, in radians.', { isAngle: true }),
  },
  measure(extent, { pattern, amplitude, frequency }) {
    extent.inflate(amplitude.number)
    extent.lipschitz +=
      amplitude.number *
      Math.max(...frequency.numbers) *
      PATTERN_LIPSCHITZ[pattern.word as keyof typeof PATTERN_LIPSCHITZ]
    extent.curvatureRadius = 0
  },
  toArguments: ({ amplitude, frequency, phase }) => [amplitude.number, frequency.numbers, phase.numbers],
  variant: ({ pattern }) => pattern.word as string,
  glsl: {
    distance: (distance, point, [amplitude, frequency, phase], pattern) =>
      `${distance} + ${amplitude} * ${blockName(pattern!)}(${frequency} * ${point} + ${phase})`,
  },
  raisesLipschitz: true,
})

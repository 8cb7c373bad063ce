import { NOT_NEGATIVE, number, POSITIVE, size } from '../../parameter.ts'
import { alongEachAxis, defineShape } from '../definition.ts'

const fittingRound = (round: number, sides: number[]): number => Math.min(round, Math.min(...sides) / 2)

export const box = defineShape({
  description: 'A box.',
  parameters: {
    size: size(1, 'Its full extents.', POSITIVE),
    round: number(0, [0, 0.5], 'The radius of its edges, taken from inside that size.', NOT_NEGATIVE),
  },
  measure: (extent, { size: { numbers: sides }, round }) =>
    extent.set(sides[0] / 2, sides[1] / 2, sides[2] / 2, fittingRound(round.number, sides)),
  toArguments: (_, { high, curvatureRadius }) => [high, curvatureRadius],
  absorbScale: alongEachAxis,
  flatAxes: [0, 1, 2],
  isSymmetric: true,
  raisesLipschitz: false,
})

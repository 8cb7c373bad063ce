import { NOT_NEGATIVE, number, POSITIVE } from '../../parameter.ts'
import { aroundY, defineShape } from '../definition.ts'

export const cylinder = defineShape({
  description: 'A cylinder along y.',
  parameters: {
    radius: number(0.4, [0.01, 2], 'Its radius.', POSITIVE),
    height: number(1, [0.01, 4], 'Its full height.', POSITIVE),
    round: number(0, [0, 0.5], 'The radius of its rims.', NOT_NEGATIVE),
  },
  measure: (extent, { radius: { number: radius }, height: { number: height }, round }) =>
    extent.set(radius, height / 2, radius, Math.min(round.number, radius, height / 2)),
  toArguments: (_, { high, curvatureRadius }) => [high[0], high[1], curvatureRadius],
  absorbScale: aroundY,
  flatAxes: [1],
  isSymmetric: true,
  raisesLipschitz: false,
})

import { POSITIVE, size } from '../../parameter.ts'
import { alongEachAxis, defineShape } from '../definition.ts'

export const ellipsoid = defineShape({
  description: 'A stretched ball.',
  parameters: { radii: size([0.6, 0.35, 0.45], 'Its radius along each axis.', POSITIVE) },
  measure: (
    extent,
    {
      radii: {
        numbers: [x, y, z],
      },
    },
  ) => extent.set(x, y, z, Math.min(x, y, z) ** 2 / Math.max(x, y, z)),
  toArguments: (_, { high }) => [high],
  absorbScale: alongEachAxis,
  isSymmetric: true,
  raisesLipschitz: false,
})

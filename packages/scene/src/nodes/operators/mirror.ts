import { choice } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

export const mirror = defineModifier({
  description: 'Replaces the negative side of some axes with a reflection of the positive side.',
  parameters: { axes: choice(['x', 'y', 'z', 'xy', 'xz', 'yz', 'xyz'], 'The axes to reflect.') },
  measure(extent, { axes }) {
    for (const letter of axes.word as string) {
      const axis = 'xyz'.indexOf(letter)
      extent.high[axis] = Math.max(extent.high[axis], 0)
      extent.low[axis] = -extent.high[axis]
    }
    extent.curvatureRadius = 0
  },
  toArguments: ({ axes }) => [['x', 'y', 'z'].map((letter) => Number((axes.word as string).includes(letter)))],
  glsl: { point: (point, [axes]) => `rmMirror(${point}, ${axes})` },
  raisesLipschitz: false,
})

import { NOT_NEGATIVE, size } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'

export const stretch = defineModifier({
  description:
    'Cuts its children through the middle, pulls the halves apart and fills the gap. Their ends keep their shape.',
  parameters: { by: size([1, 0, 0], 'The length that it adds along each axis.', NOT_NEGATIVE) },
  measure(extent, { by }, _path, [{ definition, placement }]) {
    by.numbers.forEach((length, axis) => extent.grow(axis, length / 2))
    // The gap repeats the field of the cut, which may measure to something that is now far away, as in a ring's hole.
    const isCentred = definition.role === 'shape' && !placement.kind
    extent.isInexact ||= !isCentred || !(definition.isSymmetric || by.numbers.filter(Boolean).length < 2)
  },
  toArguments: ({ by }) => [by.numbers.map((length) => length / 2)],
  glsl: { point: (point, [halfLength]) => `rmStretch(${point}, ${halfLength})` },
  raisesLipschitz: false,
})

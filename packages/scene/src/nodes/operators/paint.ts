import { NOT_NEGATIVE, number } from '../../parameter.ts'
import type { BooleanDefinition } from '../definition.ts'

const parameters = {
  blend: number(0, [0, 1], "The width over which a colour's edge fades; 0 is sharp.", NOT_NEGATIVE),
}

export const paint: BooleanDefinition<typeof parameters> = {
  role: 'boolean',
  description: 'Keeps the shape of its first child. The others only colour it where they overlap it, the last on top.',
  parameters,
  inside: 'first',
  onlyPaints: true,
}

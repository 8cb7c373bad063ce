import { NOT_NEGATIVE, number } from '../parameter.ts'

export const FOG = {
  density: number(0, [0, 0.05], 'The sky covers 1 − exp(−density × distance²).', NOT_NEGATIVE),
  shafts: number(0, [0, 3], 'The strength of light shafts.', NOT_NEGATIVE),
}

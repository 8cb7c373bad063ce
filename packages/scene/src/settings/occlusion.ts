import { NOT_NEGATIVE, number, SHARE } from '../parameter.ts'

export const OCCLUSION = {
  start: number(
    0.08,
    [0, 0.5],
    "The lowest of five heights that are sampled. The default follows the scene's scale.",
    NOT_NEGATIVE,
  ),
  spacing: number(0.12, [0, 0.3], "The gap between them. The default follows the scene's scale.", NOT_NEGATIVE),
  decay: number(0.7, [0, 1], 'How much less each counts than the one below.', SHARE),
  strength: number(
    1.1,
    [0, 6],
    "How dark it gets, for each unit of height. It allows for the scene's scale, unless a height is given too.",
    NOT_NEGATIVE,
  ),
  darkest: number(0.2, [0, 1], 'The share of sky light that always gets through.', SHARE),
  direct: number(0, [0, 1], 'The share that also falls on direct light.', SHARE),
}

import { number } from '@raymarch-kit/scene'
import { defineBranded } from './parts/define.ts'
import { wandering } from './parts/looping.ts'
import { pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'
import code from './strata.glsl'

/** Sheets of cut paper that step down into the page, like the contours of a lake. */
export const strata = defineBranded(
  'strata',
  ['#1fbf6b', '#075a6b', '#d4f76a'],
  { side: SIDE, spread: number(0.19, [0.1, 0.24], 'The width of a step.', { above: 0 }) },
  ({ first, second, third, page, themed }, { side, spread, loop }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'paper',
        code,
        uniforms: {
          spread,
          outerDrift: wandering([0, 0, 0.14], loop),
          innerDrift: wandering([0, 0, -0.11], loop),
          top: page,
          upper: themed(pale(third, 0.3), second),
          lower: first,
          bottom: themed(second, third),
        },
        position: [0, 0, -0.61],
        bounds: [1e3, 1e3, 1.22],
        stepFactor: 0.7,
        specular: 0,
      },
    ],
    camera: framing(side, [0, 0, 8.5]),
    lights: [
      { type: 'directional', position: [-0.55, 0.6, 0.55], color: WHITE, intensity: 0.76, shadow: 3 },
      lamp([0.3, -0.7, 0.5], WHITE, 0.4),
    ],
    ...backdrop(page, pale(first, 0.7)),
    occlusion: false,
  }),
)

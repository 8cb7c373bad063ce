import { number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp } from './parts/staging.ts'
import code from './ribbons.glsl'

/** Three satin ribbons that wind around each other, from one edge of the page to another. */
export const ribbons = defineBranded(
  'ribbons',
  ['#6a3dff', '#ff3d8b', '#ffb02e'],
  {
    twist: number(0.55, [0.2, 0.9], 'How tightly they wind.', { min: 0 }),
    width: number(1.3, [0.4, 1.8], 'The width of a ribbon.', { above: 0, max: 2 }),
  },
  ({ first, second, third, page, themed }, { twist, width }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'ribbons',
        code,
        uniforms: { twist, width, turn: wrapping(TURN, 0.2), sway: wrapping(TURN, -0.25), first, second, third },
        bounds: [40, 4.6, 3.4],
        stepFactor: derived(twist, (rate) => 1 / Math.hypot(1, 1.7 * rate + 0.3)),
        position: [-0.1, -0.7, 0],
        rotation: [0, 0.25, 0.75],
        specular: 0.5,
        shininess: 70,
      },
    ],
    camera: framing('right', [0, 0, 9.5]),
    lights: [lamp([-0.4, 0.7, 0.6], WHITE, 0.95), lamp([0.7, -0.5, 0.3], pale(second, 0.4), 0.6)],
    ...backdrop(page, themed(pale(second, 0.65), pale(second, 0.3))),
    occlusion: false,
    toneMapping: 'neutral',
  }),
)

import { number } from '@raymarch-kit/scene'
import { TURN } from '../motions.ts'
import code from './gyroid.glsl'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'

/** A porcelain ball carved into one endless, winding wall. */
export const gyroid = defineBranded(
  'gyroid',
  ['#6a4dff', '#27d8e8', '#ff6fb5'],
  {
    side: SIDE,
    cells: number(5, [2, 8], 'How fine the maze is.', { above: 0 }),
    wall: number(0.2, [0.1, 0.6], 'How thick its wall is.', { above: 0 }),
  },
  ({ first, second, third, page }, { side, cells, wall }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'gyroid',
        code,
        uniforms: { cells, wall, slide: wrapping(TURN, 0.25) },
        bounds: 3,
        color: first,
        blendColor: second,
        gradient: [-0.25, 0.3, 0.1],
        gradientOffset: 0.35,
        specular: 0.15,
        shininess: 14,
      },
    ],
    camera: framing(side, [3, 2.5, 7]),
    lights: [
      { type: 'directional', position: [-0.3, 0.8, 0.7], color: WHITE, intensity: 0.95, shadow: 5 },
      lamp([0.9, -0.5, 0.1], third, 0.9),
    ],
    ...backdrop(page, pale(first, 0.55)),
    // Rays graze one wall after another.
    maxSteps: 600,
    occlusion: { strength: 1.1, direct: 0.4 },
  }),
)

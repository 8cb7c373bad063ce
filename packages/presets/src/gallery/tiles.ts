import { number, rate } from '@raymarch-kit/scene'
import { leaning } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, lamp } from './parts/staging.ts'

/** A swell that rolls through a field of rounded tiles and colours its crests. */
export const tiles = defineBranded(
  'tiles',
  ['#2f6bff', '#35e0c2', '#b9a2ff'],
  {
    swell: number(0.4, [0, 0.6], 'The height of the wave.', { min: 0 }),
    round: number(0.16, [0.02, 0.42], "The radius of a tile's edges.", { min: 0 }),
  },
  ({ first, second, third, page, themed }, { swell, round }) => ({
    shapes: [
      {
        type: 'box',
        name: 'grout',
        size: [1e4, 1, 23.6],
        position: [0, -1.2, 6],
        color: deep(first, 0.2),
        specular: 0,
      },
      {
        type: 'repeat',
        name: 'tiles',
        spacing: [1, 0, 1],
        count: [0, 0, 24],
        position: [0, -0.6, 6],
        wave: [0, swell, 0],
        waveStep: [0.62, 0, 0.25],
        phase: rate({ rate: 0.7 }),
        color: first,
        blendColor: second,
        gradient: [0, 0.95, 0],
        gradientOffset: 0.3,
        specular: 0.2,
        children: [{ type: 'box', size: [0.92, 1.4, 0.92], round }],
      },
    ],
    camera: {
      position: [leaning(-13, 0.3, 'pointerX'), 9.5, 14],
      target: [-0.8, 2.6, 0],
      fov: 20,
      minAspect: 0.8,
      alignY: -1,
    },
    lights: [lamp([0.3, 0.8, 0.5], WHITE, 0.72), lamp([-1, 0, 0], third, 0.45)],
    ...backdrop(page, themed(pale(third, 0.3), third)),
    occlusion: false,
  }),
)

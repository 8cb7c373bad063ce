import { number, sum } from '@raymarch-kit/scene'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, SIDE } from './parts/staging.ts'

const DISCS = 18

/** A wheel of glossy discs, which fan open and shut as it turns around a lamp. */
export const coil = defineBranded(
  'coil',
  ['#12d6c4', '#2a3dff', '#ff7ad9'],
  {
    side: SIDE,
    tilt: number(0.85, [0, 1.1], 'How far each disc leans on the next, in radians.'),
  },
  ({ first, second, third, themed }, { side, tilt }) => ({
    shapes: [
      {
        type: 'radial',
        name: 'wheel',
        axis: 'z',
        count: DISCS,
        rotation: [-0.5, -0.45, wrapping(TURN / DISCS, 0.1)],
        position: [0.1, -0.05, 0],
        children: [
          {
            type: 'cylinder',
            radius: 0.62,
            height: 0.09,
            round: 0.045,
            position: [1.2, 0, 0],
            rotation: [sum({ of: [tilt, sine(0, 0.2, 0.4)] }), 0, 0],
            color: deep(second, 0.2),
            blendColor: first,
            space: 'own',
            gradient: [0.5, 0, -0.7],
            gradientOffset: 0.45,
            specular: pale(third, 0.2),
            shininess: 50,
            iridescence: 0.4,
          },
        ],
      },
    ],
    camera: framing(side, [0, 0, 8.4]),
    lights: [
      { type: 'point', position: [-1.5, 2, 3], color: WHITE, falloff: 'none', shadow: false },
      {
        type: 'point',
        position: [0.4, -0.4, 0.8],
        color: third,
        intensity: 3,
        falloff: 'windowed',
        range: 5,
        shadow: false,
      },
    ],
    ...backdrop(themed(pale(second, 0.92), deep(second, 0.88)), pale(second, 0.5)),
    environment: 'studio',
    toneMapping: 'neutral',
    occlusion: false,
  }),
)

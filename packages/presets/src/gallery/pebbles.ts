import { number, type SceneNode, SHARE, SURFACE } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, mix, pale, WHITE } from './parts/palette.ts'
import { lamp, SIDE, tabletop } from './parts/staging.ts'

/** A cairn of coloured glass whose stones float just apart. */
export const pebbles = defineBranded(
  'pebbles',
  ['#12c2b0', '#4f7dff', '#ffb13d'],
  {
    side: SIDE,
    ior: SURFACE.ior,
    clarity: number(0.25, [0, 0.8], 'How much of their colour the stones give up.', SHARE),
  },
  ({ first, second, third, page, themed }, { side, ior, clarity }) => {
    const stone = (color: string, width: number, x: number, y: number, tilt: number): SceneNode => ({
      type: 'ellipsoid',
      radii: [width, 0.2 + 0.22 * width, 0.85 * width],
      position: [x, sine(y, 0.04 * y, 0.8, -y), 0],
      rotation: [0.1, 0, sine(tilt, 0.07, 0.5, 2 * y)],
      color: derived(clarity, (share) => pale(color, share)),
      glass: 1,
      ior,
      shininess: 256,
      specular: 0,
      emission: deep(color, 0.72),
    })
    return {
      shapes: [
        {
          type: 'plane',
          color: page,
          blendColor: themed(pale(first, 0.75), mix(mix(first, second, 0.6), '#555', 0.5)),
          gradient: [0, 0, 0.11],
          gradientOffset: 0.4,
          specular: 0,
        },
        stone(first, 1.15, 0, 0.5, 0.03),
        stone(second, 0.85, 0.12, 1.42, -0.16),
        stone(third, 0.56, -0.08, 2.22, 0.22),
      ],
      ...tabletop(side, 1.2),
      lights: [
        { type: 'directional', position: [-0.35, 0.85, -0.25], color: WHITE, intensity: 0.66, shadow: 7 },
        // This one misses the floor, and shows only in the glass.
        lamp([0.2, -0.01, -1], themed(deep(WHITE, 0.5), WHITE), 3),
      ],
      sky: { top: page, horizon: page, ambient: '#aaa' },
      occlusion: false,
      environment: 'studio',
    }
  },
)

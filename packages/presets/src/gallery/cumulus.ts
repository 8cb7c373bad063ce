import { number, type SceneNode } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wandering } from './parts/looping.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, wall } from './parts/staging.ts'

const SUN = [1.05, -1, -2.1]
/** Each has an angle around the sun, and a half width as seen from there. */
const RODS = [
  [0.1, 0.08],
  [0.62, 0.04],
  [1.05, 0.09],
  [1.6, 0.035],
  [1.98, 0.065],
  [2.5, 0.09],
  [2.95, 0.04],
]

const puff = (x: number, y: number, z: number, radius: number): SceneNode => ({
  type: 'sphere',
  position: [x, y, z],
  radius,
})

/** It is hidden behind the cloud. The shafts are the gaps between such rods' shadows, which cost one ray where dust takes dozens. */
function rod([angle, width]: number[]): SceneNode {
  const position = [0.3 * Math.cos(angle), 0.3 * Math.sin(angle), -0.2]
  return { type: 'capsule', radius: 0.3 * width, height: 0.4, position, rotation: [TURN / 4, 0, 0] }
}

/** The sun behind a tower of cloud, with shafts that sweep across the sky. */
export const cumulus = defineBranded(
  'cumulus',
  ['#3f6bff', '#ff6f9c', '#ffb866'],
  {
    sun: number(1, [0.3, 1.6], 'How brightly it shines.', { min: 0 }),
    billow: number(0.42, [0.1, 0.6], 'How far the puffs stand out.', { min: 0 }),
  },
  ({ first, second, third, page, themed }, { sun, billow, loop }) => ({
    shapes: [
      {
        type: 'cloud',
        billow,
        frequency: 3,
        softness: 0.22,
        color: themed(deep(pale(second, 0.9), 0.1), WHITE),
        phase: wandering([0.15, -0.1, 0.05], loop),
        children: [
          puff(1, -1.3, -0.7, 1.1),
          puff(-0.4, -2.7, 0.5, 1.5),
          puff(2.2, -2.4, 0.5, 1.4),
          puff(-3.8, -4.5, 0, 2.9),
        ],
      },
      {
        ...wall(-3.3),
        name: 'sky',
        color: themed(pale(first, 0.55), deep(pale(first, 0.5), 0.45)),
        blendColor: themed(pale(second, 0.55), pale(second, 0.25)),
        gradient: [0, -0.13, 0],
        gradientOffset: 0.35,
        emission: themed(deep(pale(first, 0.52), 0.2), BLACK),
      },
      { type: 'union', name: 'rods', position: SUN, rotation: [0, 0, sine(0, 0.2, 0.2)], children: RODS.map(rod) },
    ],
    camera: framing('right', [0, 0, 10]),
    lights: [
      {
        type: 'point',
        position: SUN,
        color: themed(pale(third, 0.2), mix(third, second, 0.15)),
        intensity: derived(sun, (share) => 5 * share),
        falloff: [1, 0, 0.02],
        shadow: 8,
      },
      // This one misses the sky, and only models the clouds.
      lamp([-0.5, 0.85, 0], themed(pale(third, 0.45), mix(second, third, 0.6)), 0.85),
    ],
    ...backdrop(page, themed(pale(mix(first, second, 0.15), 0.45), deep(mix(first, second, 0.15), 0.42))),
    occlusion: false,
    // Nothing in it has a sharp edge.
    pixelSize: 2,
  }),
)

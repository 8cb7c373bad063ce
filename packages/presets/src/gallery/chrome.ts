import { type Live, number, type SceneNode, wave } from '@raymarch-kit/scene'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wandering } from './parts/looping.ts'
import { pale } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'

/** It circles the ring, and moves in and out as it goes. */
function drop(radius: number, reach: number, start: number): SceneNode {
  const circling = (phase: number): Live<number> =>
    wave({ from: sine(reach, 0.22, 0.45, start), to: sine(-reach, -0.22, 0.45, start), period: TURN / 0.17, phase })
  return { type: 'sphere', radius, position: [circling(start), circling(start - Math.PI / 2), 0.3] }
}

/** A ring of liquid metal that sheds drops and takes them back. */
export const chrome = defineBranded(
  'chrome',
  ['#5b7cff', '#ff8ad8', '#56e1ff'],
  {
    side: SIDE,
    ripple: number(0.2, [0, 0.3], 'How far the surface heaves.', { min: 0 }),
    polish: number(220, [8, 256], 'Low is brushed, high is a mirror.', { above: 0 }),
  },
  ({ first, second, third, page }, { side, ripple, polish, loop }) => ({
    shapes: [
      {
        type: 'union',
        name: 'metal',
        blend: 0.35,
        metalness: 1,
        color: pale(first, 0.8),
        specular: 0,
        shininess: polish,
        children: [
          {
            type: 'displace',
            pattern: 'noise',
            amplitude: ripple,
            frequency: 3.3,
            phase: wandering([0.4, -0.5, 0.2], loop),
            children: [{ type: 'torus', radius: 0.88, tube: 0.42, rotation: [1.1, 0, 0.45] }],
          },
          drop(0.2, 1.42, 0.7),
          drop(0.13, 1.5, 3.6),
        ],
      },
    ],
    camera: framing(side, [0, 0, 8]),
    lights: [
      lamp([0.8, -0.4, 0.5], second, 2),
      lamp([-0.8, -0.3, 0.1], third, 1.6),
      lamp([0.3, 0.9, 0.2], pale(first, 0.5), 1.3),
    ],
    ...backdrop(page, first),
    environment: 'studio',
    occlusion: false,
    exposure: 1.25,
    toneMapping: 'neutral',
  }),
)

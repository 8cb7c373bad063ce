import { type Live, number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { between, sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, mix, pale } from './parts/palette.ts'
import { lamp, SIDE, tabletop } from './parts/staging.ts'

/** A still life of soft matte shapes on a plinth. */
export const clay = defineBranded(
  'clay',
  ['#ff7a59', '#2fb5a8', '#ffc845'],
  { side: SIDE, bounce: number(0.18, [0, 0.5], 'How far the loose pieces bob.') },
  ({ first, second, third, themed }, { side, bounce }) => {
    const room = themed(pale(first, 0.82), deep(second, 0.74))
    const chalk = themed(pale(first, 0.92), pale(first, 0.7))
    const above = (rest: number, bounces: number): Live<number> => derived(bounce, (reach) => rest + bounces * reach)
    return {
      shapes: [
        {
          type: 'union',
          specular: 0.06,
          shininess: 10,
          children: [
            { type: 'plane', color: room, specular: 0 },
            { type: 'cylinder', radius: 0.8, height: 0.7, round: 0.07, position: [0.15, 0.15, 0.45], color: chalk },
            {
              type: 'sphere',
              radius: 0.56,
              position: [0.15, between(1.06, above(1.06, 2), 1.1), 0.45],
              color: first,
            },
            {
              type: 'subtract',
              name: 'arch',
              blend: 0.1,
              position: [-0.3, 0.9, -0.9],
              rotation: [0, 0.3, 0],
              color: second,
              children: [
                { type: 'capsule', radius: 1.05, height: 1.7, position: [0, -0.1, 0] },
                { type: 'box', size: [1.1, 3, 4], round: 0.55, position: [0, -0.2, 0] },
                { type: 'box', size: [4, 6, 2], position: [0, 0, 1.2] },
                { type: 'box', size: [4, 6, 2], position: [0, 0, -1.2] },
              ],
            },
            {
              type: 'torus',
              radius: 0.32,
              tube: 0.15,
              position: [1.25, between(above(1.95, -1), above(1.95, 1), 0.8), 0],
              rotation: [sine(1, 0.3, 0.5), 0, 0.6],
              color: third,
            },
            { type: 'box', size: 0.6, round: 0.12, position: [-1.15, 0.3, 0.9], rotation: [0, 0.6, 0], color: third },
            { type: 'sphere', radius: 0.24, position: [1.25, 0.24, 1.15], color: second },
          ],
        },
      ],
      ...tabletop(side, 1.25),
      lights: [
        { type: 'directional', position: [-0.65, 0.7, 0.55], color: '#fff6ea', intensity: 0.6, shadow: 4 },
        lamp([0.5, -0.25, 0.8], pale(first, 0.7), 0.42),
      ],
      sky: { top: room, horizon: room, ambient: themed(mix('#d0d0d8', first, 0.12), '#b4b4d0') },
      occlusion: { strength: 0.9, direct: 0.2 },
    }
  },
)

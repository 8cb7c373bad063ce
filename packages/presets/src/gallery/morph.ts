import { keys, type SceneNode } from '@raymarch-kit/scene'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { mark, markKnobs, SPARK } from './parts/mark.ts'
import { deep, mix, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE, wall } from './parts/staging.ts'

const FACING = [TURN / 4, 0, 0]
const ROUND = 16
const EASE = 'cubic-bezier(0.6, 0, 0.3, 1)'
/** The first child and the last are the same ring, so the step between them can't be seen. */
const FORM = keys({
  keys: [
    [0, 1],
    [2.5, 1, EASE],
    [5, 2],
    [6, 2, EASE],
    [8.5, 3],
    [9.5, 3, EASE],
    [12, 4, 'step-end'],
    [13, 0, EASE],
    [15.5, 1],
    [ROUND, 1],
  ],
  repeat: true,
})

/** A glossy sweet that turns from your logo into a flower, a cube and a ring, and back. */
export const morph = defineBranded(
  'morph',
  ['#ff4d6d', '#7b4dff', '#ffc233'],
  { ...markKnobs(900), side: SIDE },
  ({ first, second, third, page, themed }, { side, ...knobs }) => {
    const ring: SceneNode = {
      type: 'torus',
      radius: 0.95,
      tube: 0.5,
      rotation: FACING,
      color: second,
      blendColor: first,
    }
    const outline = mark('morph', knobs, SPARK)
    const sway = TURN / ROUND
    return {
      shapes: [
        { ...wall(-2.5), color: themed(pale(second, 0.8), deep(second, 0.76)) },
        {
          type: 'morph',
          at: FORM,
          rotation: [sine(0.12, 0.15, 2 * sway), sine(-0.3, 0.25, sway), sine(0, 0.25, sway, 2)],
          color: first,
          blendColor: third,
          gradient: [-0.2, 0.35, 0],
          gradientOffset: 0.35,
          shininess: 150,
          iridescence: 0.5,
          specular: 0.6,
          children: [
            ring,
            {
              type: 'inflate',
              // More would close the gaps in a word, or in a logo of the user's.
              by: outline.path === SPARK ? 0.24 : 0.03,
              children: [{ ...outline, width: 2.7, height: 2.7, depth: 0.35, round: 0 }],
            },
            {
              type: 'radial',
              axis: 'z',
              count: 6,
              color: third,
              blendColor: first,
              children: [{ type: 'sphere', radius: 0.56, position: [0, 0.95, 0] }],
            },
            { type: 'box', size: 1.9, round: 0.45, rotation: [0.7, 0.9, 0], blendColor: second },
            ring,
          ],
        },
      ],
      camera: framing(side, [0, 0, 8]),
      lights: [
        lamp([-0.4, 0.6, 0.65], WHITE, 0.9),
        lamp([0.7, -0.6, 0], pale(second, 0.4), 1.8),
        // It makes a halo on the wall, and a rim on the subject.
        {
          type: 'point',
          position: [0.5, -0.6, -0.9],
          color: themed(deep(first, 0.4), pale(mix(second, first, 0.5), 0.2)),
          intensity: 20,
          falloff: 'windowed',
          range: 6,
          shadow: false,
        },
      ],
      ...backdrop(page, pale(first, 0.78)),
      environment: 'studio',
      occlusion: false,
    }
  },
)

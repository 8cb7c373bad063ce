import { number, type SceneNode, SHARE } from '@raymarch-kit/scene'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { mark, markKnobs } from './parts/mark.ts'
import { deep, mix, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE, wall } from './parts/staging.ts'

const CLOVER =
  'M-22-22A24 24 0 1 1 22-22A24 24 0 1 1 22 22A24 24 0 1 1-22 22A24 24 0 1 1-22-22ZM0-17Q-3-3-17 0Q-3 3 0 17Q3 3 17 0Q3-3 0-17Z'
const PACE = 0.3

/** Your logo in frosted glass, over a gradient and two balls that pass behind it. */
export const frost = defineBranded(
  'frost',
  ['#5b4bff', '#ff4f9a', '#ffb23d'],
  { ...markKnobs(900), side: SIDE, frosting: number(0.5, [0, 0.8], 'How much the glass blurs.', SHARE) },
  ({ first, second, third, page, themed }, { side, frosting, ...knobs }) => {
    const outline = mark('frost', knobs, CLOVER)
    const ball = (color: string, radius: number, start: number): SceneNode => ({
      type: 'sphere',
      radius,
      position: [sine(0, 1, PACE, start), sine(0, 0.95, PACE, start + 1.3), -1.1],
      color,
      emission: deep(color, 0.3),
      specular: 0.2,
    })
    return {
      shapes: [
        {
          ...wall(-2),
          color: page,
          blendColor: themed(pale(first, 0.1), mix(first, second, 0.15)),
          gradient: [0.08, -0.13, 0],
          gradientOffset: 0.62,
        },
        ball(third, 0.56, 0.7),
        ball(second, 0.4, 3.8),
        {
          ...outline,
          width: 2.6,
          height: 2.6,
          depth: 0.24,
          round: 0.07,
          rotation: [sine(-0.15, 0.1, PACE), sine(-0.25, 0.2, PACE, 1), 0],
          color: themed(WHITE, pale(mix(first, second, 0.3), 0.72)),
          // Thin letters need more white in them to stand out.
          glass: outline.text ? 0.55 : 0.86,
          roughness: frosting,
        },
      ],
      camera: framing(side, [0, 0, 8]),
      lights: [
        lamp([-0.5, 0.7, 0.5], WHITE, 0.9),
        {
          type: 'point',
          position: [2, -2.2, -0.2],
          color: second,
          intensity: 9,
          falloff: 'windowed',
          range: 7,
          shadow: false,
        },
      ],
      ...backdrop(page, pale(first, 0.85)),
      environment: 'studio',
      occlusion: false,
    }
  },
)

import { keys, number, type SceneNode, sum } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { mark, markKnobs } from './parts/mark.ts'
import { deep, mix, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing } from './parts/staging.ts'

const BOLT = 'M58 0L8 58H42L32 100L84 40H49Z'
const PITCH = 1.56
const CAP = { type: 'box', size: [1.4, 1, 1.4], round: 0.2 } as const

/** `count` keys from column `from`. The bright key is in row 0 and column 0. */
const row = (index: number, from: number, count: number): SceneNode => ({
  type: 'repeat',
  spacing: [PITCH, 0, 0],
  count: [count, 0, 0],
  position: [(from + (count - 1) / 2) * PITCH, -0.1, index * PITCH],
  children: [CAP],
})

/** The corner of a keyboard, where one bright key bears your logo and presses itself. */
export const keycap = defineBranded(
  'keycap',
  ['#ff5a1f', '#ff2e7e', '#5b6cff'],
  { ...markKnobs(800), backlight: number(1, [0, 2], 'How brightly the key lights its neighbours.', { min: 0 }) },
  ({ first, second, third, themed }, { backlight, ...knobs }) => {
    const board = themed(pale(third, 0.88), deep(third, 0.88))
    const height = keys({
      keys: [
        [0, 0.5],
        [1.8, 0.5, 'ease-in-out'],
        [2.3, -0.1],
        [2.6, -0.1, 'cubic-bezier(0.3, 1.6, 0.5, 1)'],
        [4, 0.5],
      ],
      repeat: true,
    })
    return {
      shapes: [
        { type: 'plane', color: board, specular: 0 },
        {
          type: 'union',
          name: 'keys',
          color: themed(pale(third, 0.85), deep(pale(third, 0.3), 0.72)),
          specular: 0.2,
          shininess: 12,
          children: [row(-1, 0.5, 4), row(0, 1, 4), row(0, -1, 1), row(1, -2.5, 7), row(2, -4, 9), row(3, -5.5, 11)],
        },
        {
          type: 'union',
          name: 'key',
          position: [0, sum({ of: [height, sine(0, 0.04, TURN / 4)] }), 0],
          children: [
            {
              ...CAP,
              color: first,
              blendColor: second,
              space: 'own',
              gradient: [0.3, -0.6, 0.3],
              gradientOffset: 0.55,
              emission: deep(first, 0.42),
              shininess: 80,
            },
            {
              ...mark('keycap', knobs, BOLT),
              width: 0.9,
              height: 0.85,
              depth: 0.08,
              round: 0.01,
              position: [0, 0.5, 0],
              rotation: [-TURN / 4, 0, 0],
              color: WHITE,
              emission: 0.3,
            },
          ],
        },
      ],
      // A camera that stands still leaves only the one key to trace.
      camera: { ...framing('right', [0, 0, 0], [0, 0.6, -0.1], 12.5), position: [-7, 15, 13] },
      lights: [
        { type: 'directional', position: [0.5, 0.8, -0.4], color: WHITE, intensity: 0.36, shadow: 4 },
        {
          type: 'point',
          position: [0, 0.95, 0],
          color: themed(deep(first, 0.55), first),
          intensity: derived(backlight, (share) => 18 * share),
          falloff: 'windowed',
          range: 5,
          shadow: false,
        },
      ],
      ...backdrop(board, pale(mix(third, first, 0.12), 0.66)),
      far: 1000,
    }
  },
)

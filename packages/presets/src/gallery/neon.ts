import { type Light, number, type SceneNode, wave } from '@raymarch-kit/scene'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { mark, markKnobs, penned } from './parts/mark.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, SIDE, wall } from './parts/staging.ts'

const HELLO = penned(
  'M0 92C20 80 42 50 44 20C45-2 26-4 23 22C21 45 20 75 18 100C22 72 34 56 46 57C62 58 50 84 56 95C61 104 78 101 92 92' +
    'C104 84 112 74 110 64C108 52 90 54 87 72C84 92 96 101 110 100C134 98 158 52 159 20C160-2 141-3 137 24' +
    'C133 50 130 99 152 100C176 100 202 52 203 20C204-2 185-3 181 24C177 50 174 99 196 100C210 100 214 88 217 76' +
    'C220 62 229 55 239 56C262 58 259 100 235 100C212 100 213 58 239 56C252 56 262 66 278 56',
  2,
)

/** Only light that is brighter than white blooms, and no CSS colour is. So all is overexposed, and the rest is dimmed. */
const EXPOSURE = 6
/** A share of black in OKLab scales light by a cube. */
const dimmed = (color: string): string => mix(color, BLACK, 1 - Math.cbrt(1 / EXPOSURE))

/** A tube along the outline of an extrusion. The two sides of a thin stroke merge into one. */
function tubeAlong(extrusion: SceneNode): SceneNode {
  const walls: SceneNode = { type: 'shell', thickness: 0.01, children: [extrusion] }
  const slice: SceneNode = { type: 'box', size: [4, 3, 0.01] }
  return { type: 'inflate', by: 0.02, children: [{ type: 'intersect', children: [walls, slice] }] }
}

/** Your word or your logo as a neon sign, in a ring on a wall. */
export const neon = defineBranded(
  'neon',
  ['#ff2d95', '#21c8ff', '#8a4dff'],
  { ...markKnobs(200), side: SIDE, bloom: number(1.1, [0, 2], 'How much the tubes glow.', { min: 0 }) },
  ({ first, second, third, page, themed }, { side, bloom, ...knobs }) => {
    const gas = (color: string): string => themed(mix(color, BLACK, 0.42), pale(color, 0.15))
    const spill = (x: number, y: number, color: string): Light => ({
      type: 'point',
      position: [x, y, 0.7],
      color: themed(deep(color, 0.38), color),
      intensity: 2.4,
      falloff: 'windowed',
      range: 7,
      shadow: false,
    })
    return {
      shapes: [
        {
          ...wall(-0.2),
          color: dimmed(themed(WHITE, '#777')),
          emission: themed(dimmed(deep(pale(third, 0.5), 0.22)), BLACK),
        },
        {
          ...tubeAlong({ ...mark('neon', knobs, HELLO), width: 2.7, height: 1.9, depth: 0.4, round: 0 }),
          name: 'sign',
          rotation: [0, 0, sine(0.14, 0.05, 0.8)],
          color: BLACK,
          specular: 0,
          emission: wave({ from: gas(first), to: gas(mix(first, third, 0.6)), period: TURN / 0.4 }),
        },
        {
          type: 'torus',
          name: 'ring',
          radius: 1.75,
          tube: 0.025,
          rotation: [TURN / 4, 0, 0],
          color: BLACK,
          specular: 0,
          emission: gas(second),
        },
      ],
      camera: framing(side, [-2, 0, 8.6]),
      lights: [
        // By day the tubes cast shadows.
        { type: 'directional', position: [-0.3, 0.45, 0.85], color: themed(WHITE, BLACK), intensity: 0.35, shadow: 5 },
        spill(-0.6, 0.1, first),
        spill(1.3, -1.1, second),
      ],
      ...backdrop(page, themed(deep(WHITE, 0.42), deep(third, 0.45))),
      bloom,
      exposure: EXPOSURE,
      occlusion: false,
    }
  },
)

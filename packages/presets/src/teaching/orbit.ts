import { BLEND, definePreset, FOG, type Live, rate, sum, wave } from '@raymarch-kit/scene'
import { leaning, sine, TURN } from '../motions.ts'

const SUN = [1.3, 1.2, 1]
// A highlight takes the light's colour, so dividing by that leaves it white.
const FINISH = { specular: SUN.map((channel) => 0.8 / channel), shininess: 32 }

/** The eye circles, and the pointer carries it half a turn either way. It has more room to rise than to sink. */
function eye(): Live<number>[] {
  const circling = (start: number): Live<number> =>
    wave({ from: 5, to: -5, period: TURN / 0.25, phase: leaning(start, Math.PI, 'pointerX') })
  const height: Live<number> = sum({
    of: [leaning(2.2, 1.7, 'pointerY'), rate({ rate: 1.1, over: 'pointerY', min: 0 })],
  })
  return [circling(-Math.PI / 2), height, circling(0)]
}

/** A blob, a box and a ring before a row of pillars, from a camera that circles them and follows the pointer. */
export const orbit = definePreset(
  'orbit',
  {
    blend: { ...BLEND, default: 0.3, label: 'smin k' },
    fog: { ...FOG.density, default: 0.004 },
  },
  ({ blend, fog }) => ({
    shapes: [
      {
        type: 'union',
        ...FINISH,
        children: [
          { type: 'plane', name: 'floor', color: [0.08, 0.08, 0.08], checker: [0.35, 0.35, 0.35] },
          {
            type: 'union',
            name: 'blob',
            blend,
            color: [0.9, 0.25, 0.35],
            children: [
              { type: 'sphere', radius: 0.6, position: [0, 0.7, 0] },
              { type: 'sphere', radius: 0.35, position: [0.45, sine(1.3, 0.35, 1.5), 0.1] },
            ],
          },
          {
            type: 'box',
            size: 1.06,
            round: 0.08,
            position: [-1.9, 0.6, 0.3],
            rotation: [0, rate({ rate: 0.6 }), 0],
            color: [0.95, 0.55, 0.1],
          },
          {
            type: 'torus',
            radius: 0.5,
            tube: 0.18,
            position: [1.9, 0.75, 0],
            rotation: [-0.9, 0, 0],
            color: [0.1, 0.7, 0.6],
          },
          {
            type: 'repeat',
            name: 'pillars',
            spacing: [2.5, 0, 0],
            position: [0, 0, -8],
            color: [0.55, 0.55, 0.6],
            children: [{ type: 'box', size: [0.5, 5, 0.5] }],
          },
        ],
      },
    ],
    camera: { position: eye(), target: [0, 0.6, 0], fov: 58.11 },
    lights: [{ type: 'directional', position: [0.8, 0.6, 0.1], color: SUN, shadow: 8, range: 12 }],
    sky: { top: [0.05, 0.2, 0.45], horizon: [0.45, 0.6, 0.85], bottom: [0.85, 1, 1.25], ambient: [0.12, 0.15, 0.22] },
    occlusion: { start: 0.15, spacing: 0.12, decay: 0.6, strength: 2, darkest: 0 },
    fog: { density: fog },
    far: 40,
  }),
)

import { number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { framing, lamp } from './parts/staging.ts'

const PITCH = 1.3
const USUAL = { depth: 14.5, fov: 52 }
const RADIANS = Math.PI / 180

/** A shallow tunnel's ribs all lie far to the sides, so the lens widens to keep them in view. */
function fieldOfView(depth: number): number {
  if (depth >= USUAL.depth) return USUAL.fov
  return (2 * Math.atan((Math.tan((USUAL.fov / 2) * RADIANS) * USUAL.depth) / depth)) / RADIANS
}

/** A flight through ribs of colour toward a calm opening, where a headline goes. */
export const tunnel = defineBranded(
  'tunnel',
  ['#7c3aff', '#ff4f9a', '#2fd3ff'],
  {
    rib: number(0.8, [0.66, 1.3], 'The thickness of a rib.', { above: 0 }),
    depth: number(USUAL.depth, [10, 30], 'How far it is seen. The less, the wider the opening.', { above: 7 }),
  },
  ({ first, second, third, page, themed }, { rib, depth }) => ({
    shapes: [
      {
        type: 'repeat',
        name: 'ribs',
        spacing: [0, PITCH, 0],
        rotation: [Math.PI / 2, 0, 0],
        position: [0, 0, wrapping(PITCH, 0.35)],
        color: themed(pale(first, 0.25), first),
        blendColor: themed(pale(second, 0.35), second),
        gradient: [0.03, -0.025, -0.1],
        gradientOffset: -0.6,
        specular: 0.35,
        shininess: 40,
        children: [{ type: 'torus', radius: 6.5, tube: rib }],
      },
    ],
    camera: {
      ...framing('center', [0, 0, 0], [0, 0, -10]),
      fov: derived(depth, fieldOfView),
      alignY: 0,
      minAspect: 0.8,
    },
    lights: [
      {
        type: 'point',
        position: [0, 0, -16],
        color: themed(WHITE, pale(third, 0.3)),
        falloff: 'none',
        intensity: 1.1,
        shadow: false,
      },
      lamp([-0.2, 0.3, 1], themed(WHITE, pale(second, 0.3)), 0.55),
    ],
    sky: { top: page, horizon: page, ambient: themed(pale(third, 0.6), deep(third, 0.5)) },
    fog: { density: 0 },
    far: depth,
    occlusion: false,
  }),
)

import { FOG, type Live, number, sum } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { leaning, sine, TURN } from '../motions.ts'
import code from './dunes.glsl'
import { defineBranded } from './parts/define.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { lamp } from './parts/staging.ts'

/** The greatest slope of ridges that are one unit high. */
const STEEPEST = 0.75

const DRIFT = { reach: 9, speed: 0.02 }

/** From side to side. In a short loop it goes less far, and no faster. */
function drift(middle: number, loop: number): Live<number> {
  const share = loop ? Math.min((loop * DRIFT.speed) / TURN, 1) : 1
  return sine(middle, share * DRIFT.reach, DRIFT.speed)
}

/** Ridges of sand under a low sun, fading into haze. */
export const dunes = defineBranded(
  'dunes',
  ['#f28b4b', '#7b6cf0', '#ffd9a0'],
  {
    height: number(1.9, [0.5, 2.4], 'The height of the ridges.', { above: 0, max: 4 }),
    haze: { ...FOG.density, default: 0.00035, slider: [0.0002, 0.004] as const },
  },
  ({ first, second, third, themed }, { height, haze, loop }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'sand',
        code,
        uniforms: { height },
        bounds: [1e5, derived(height, (ridge) => 2 * ridge), 1e5],
        stepFactor: derived(height, (ridge) => 1 / Math.hypot(1, STEEPEST * ridge)),
        color: themed(pale(first, 0.15), first),
        specular: 0.12,
        shininess: 6,
      },
      {
        type: 'sphere',
        name: 'sun',
        radius: 2.5,
        // It sets behind the ridges, which leaves the whole sky to text.
        position: [drift(9, loop), 3.2, -46],
        color: BLACK,
        specular: 0,
        emission: themed(WHITE, pale(third, 0.6)),
      },
    ],
    camera: {
      position: [drift(0, loop), 4.4, 0],
      target: [sum({ of: [drift(0, loop), leaning(0, 0.2, 'pointerX')] }), 4.5, -10],
      fov: 32,
      minAspect: 1,
      alignY: -1,
    },
    lights: [lamp([0.8, 0.33, -0.3], themed(pale(third, 0.3), mix(third, first, 0.4)), 1.9)],
    sky: {
      top: themed(pale(second, 0.1), BLACK),
      horizon: themed(pale(first, 0.78), deep(second, 0.68)),
      ambient: themed(second, deep(second, 0.35)),
    },
    fog: { density: haze },
    far: 75,
    // Rays skim the sand for a long way.
    maxSteps: 600,
    occlusion: false,
  }),
)

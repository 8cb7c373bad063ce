import { FOG, number, valueAt } from '@raymarch-kit/scene'
import code from './dunes.glsl'
import { defineBranded } from './parts/define.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { lamp } from './parts/staging.ts'

/** The greatest slope of ridges that are one unit high. */
const STEEPEST = 0.75

const drift = (time: number): number => 9 * Math.sin(0.02 * time)

/** Ridges of sand under a low sun, fading into haze. */
export const dunes = defineBranded(
  'dunes',
  ['#f28b4b', '#7b6cf0', '#ffd9a0'],
  {
    height: number(1.9, [0.5, 2.4], 'The height of the ridges.', { above: 0, max: 4 }),
    haze: { ...FOG.density, default: 0.00035, slider: [0.0002, 0.004] as const },
  },
  ({ first, second, third, themed }, { height, haze }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'sand',
        code,
        uniforms: { height },
        bounds: (frame) => [1e5, 2 * valueAt(height, frame), 1e5],
        stepFactor: (frame) => 1 / Math.hypot(1, STEEPEST * valueAt(height, frame)),
        color: themed(pale(first, 0.15), first),
        specular: 0.12,
        shininess: 6,
      },
      {
        type: 'sphere',
        name: 'sun',
        radius: 2.5,
        // It sets behind the ridges, which leaves the whole sky to text.
        position: ({ time }) => [drift(time) + 9, 3.2, -46],
        color: BLACK,
        specular: 0,
        emission: themed(WHITE, pale(third, 0.6)),
      },
    ],
    camera: {
      position: ({ time }) => [drift(time), 4.4, 0],
      target: ({ time, pointer }) => [drift(time) + 0.2 * pointer[0], 4.5, -10],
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

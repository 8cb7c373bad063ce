import { FOG, type Live, number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { leaning } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { lamp } from './parts/staging.ts'

const BAY = 2.6

/** A slow walk beside an endless arcade, with the sun falling through its arches. */
export const colonnade = defineBranded(
  'colonnade',
  ['#f0857a', '#4d8fe0', '#ffe0ad'],
  {
    sun: number(0.62, [0.3, 1.2], "The sun's height, in radians."),
    haze: { ...FOG.density, default: 0.0007, slider: [0.0003, 0.01] as const },
  },
  ({ first, second, third, themed }, { sun, haze }) => {
    const air = themed(pale(first, 0.86), deep(second, 0.82))
    // One bay on, the hall looks the same, so the walk never strays from the origin.
    const walked = (from: number): Live<number> => wrapping(BAY, -0.25, from)
    return {
      shapes: [
        { type: 'plane', color: themed(pale(first, 0.68), deep(mix(second, first, 0.3), 0.6)), specular: 0 },
        {
          type: 'subtract',
          name: 'arcade',
          blend: 0.04,
          color: first,
          specular: 0.05,
          children: [
            { type: 'box', size: [0.55, 9.2, 200], position: [3, 0, 0] },
            {
              type: 'repeat',
              spacing: [0, 0, BAY],
              position: [3, 0, 0],
              children: [{ type: 'box', size: [6, 7.4, 1.9], round: 0.95 }],
            },
          ],
        },
      ],
      camera: {
        position: [-1.8, 2.3, walked(0)],
        target: [leaning(0.8, 0.2, 'pointerX'), 2.5, walked(-10)],
        fov: 44,
        minAspect: 0.8,
        alignX: 0.3,
        alignY: -1,
      },
      lights: [
        {
          type: 'directional',
          position: [0.8, derived(sun, Math.tan), 0.45],
          color: themed(pale(third, 0.4), mix(third, first, 0.3)),
          intensity: 0.85,
          shadow: 16,
        },
        lamp([-1, -0.55, 0.1], themed(WHITE, pale(first, 0.3)), 0.7),
      ],
      sky: {
        top: themed(pale(second, 0.4), BLACK),
        horizon: air,
        ambient: themed(pale(second, 0.6), deep(second, 0.2)),
      },
      fog: { density: haze },
      far: 48,
      occlusion: false,
    }
  },
)

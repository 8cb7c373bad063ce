import { BLEND, number, type SceneNode } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'

// They rise and sink at one pace, out of step, so that they are never all in the pool at once.
const PACE = 0.2
const BLOBS = [
  { radius: 0.6, x: 0.5, z: 0, start: 1.05 },
  { radius: 0.45, x: -0.8, z: 0.1, start: -0.05 },
  { radius: 0.36, x: 0.1, z: 0, start: -0.5 },
  { radius: 0.24, x: 1.45, z: 0, start: 3.3 },
  { radius: 0.3, x: 0.75, z: -0.3, start: 4.6 },
  { radius: 0.24, x: -0.85, z: -0.3, start: 1.9 },
  { radius: 0.15, x: -1.6, z: 0.3, start: 3.9 },
]

/** Warm wax that rises from a pool, parts and sinks again. */
export const lava = defineBranded(
  'lava',
  ['#ff2e74', '#ffa51f', '#7a2cff'],
  {
    side: SIDE,
    blend: {
      ...BLEND,
      default: 0.65,
      description: 'How far the wax stretches before it parts.',
    },
    size: number(1, [0.5, 1.4], 'Scales the blobs.', { above: 0 }),
  },
  ({ first, second, third, page, themed }, { side, blend, size }) => {
    const blobs = BLOBS.map(({ radius, x, z, start }): SceneNode => ({
      type: 'sphere',
      radius: derived(size, (scale) => radius * scale),
      position: [sine(x, 0.15, 0.3, start), sine(-0.2, 1.35, PACE, start), z],
    }))
    return {
      shapes: [
        {
          type: 'union',
          name: 'wax',
          blend,
          color: second,
          blendColor: first,
          gradient: [0.05, 0.33, 0],
          gradientOffset: 0.68,
          translucency: 0.75,
          specular: 0.45,
          shininess: 60,
          emission: deep(first, 0.78),
          children: [{ type: 'sphere', radius: 2.4, position: [0, -3.85, 0] }, ...blobs],
        },
      ],
      camera: framing(side, [0, 0, 8]),
      lights: [lamp([-0.7, 0.6, 0.35], WHITE, 0.9), lamp([0.6, -0.7, -0.3], pale(second, 0.3), 1.3)],
      ...backdrop(page, themed(pale(third, 0.15), deep(third, 0.15))),
      environment: 'studio',
      // The field is nearly flat around a neck, where a looser hit would leave a ragged outline.
      hitThreshold: 0.02,
      occlusion: false,
    }
  },
)

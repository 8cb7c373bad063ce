import { keys, number, pointer, spring, sum } from '@raymarch-kit/scene'
import { sine, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, lamp } from './parts/staging.ts'
import code from './wake.glsl'

/** Where the pearl waits. The pointer is at exactly 0 only while there is none. */
const REST = keys({
  over: 'pointerX',
  keys: [
    [-1e-4, [0, 0, 0]],
    [0, [0.45, -0.95, 0]],
    [1e-4, [0, 0, 0]],
  ],
})

/** A field of ridges that parts around a glowing pearl, which follows the pointer. */
export const wake = defineBranded(
  'wake',
  ['#2f5bff', '#19d3c5', '#ff7a59'],
  {
    pitch: number(0.26, [0.14, 0.5], 'The distance between ridges.', { above: 0, max: 1 }),
    eagerness: number(50, [10, 200], 'How quickly the pearl follows the pointer.', { above: 0 }),
  },
  ({ first, second, third, page, themed }, { pitch, eagerness }) => {
    // It drifts a little, so that it is alive where there is no pointer.
    const drift = [sine(0, 0.25, 0.3), sine(0, 0.12, 0.6), 0.12]
    const centre = sum({
      of: [spring({ to: sum({ of: [pointer(), REST] }), stiffness: eagerness, damping: 13 }), drift],
    })
    return {
      shapes: [
        {
          type: 'glsl',
          name: 'field',
          code,
          uniforms: { centre, pitch, flow: wrapping(TURN, 0.3) },
          bounds: [1e3, 1e3, 0.6],
          stepFactor: 0.6,
          color: themed(pale(first, 0.94), deep(first, 0.8)),
          blendColor: themed(pale(first, 0.15), first),
          gradient: [0.2, -0.44, 0],
          gradientOffset: 0.3,
          specular: 0.25,
          shininess: 90,
        },
        {
          type: 'sphere',
          name: 'pearl',
          radius: 0.42,
          position: centre,
          color: deep(third, 0.4),
          blendColor: pale(third, 0.8),
          space: 'own',
          gradient: [0.2, 0.6, 1],
          gradientOffset: 0.2,
          emission: themed(deep(third, 0.1), third),
          specular: 0.8,
          shininess: 200,
        },
      ],
      camera: { position: [0, 0, 10], target: [0, 0, 0], fov: 28, minAspect: 0.6 },
      lights: [
        lamp([0.3, 0.85, 0.42], themed(WHITE, pale(second, 0.3)), 1.15),
        {
          type: 'point',
          position: sum({ of: [centre, [0, 0, 0.28]] }),
          color: themed(deep(third, 0.35), pale(third, 0.15)),
          intensity: 9,
          falloff: 'windowed',
          range: 5,
          shadow: false,
        },
      ],
      ...backdrop(page, themed(pale(first, 0.8), deep(first, 0.3))),
      occlusion: false,
    }
  },
)

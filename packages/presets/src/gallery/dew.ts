import { number, type SceneNode, wave } from '@raymarch-kit/scene'
import { TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { BLACK, deep, mix, pale, WHITE } from './parts/palette.ts'
import { framing, lamp } from './parts/staging.ts'

/** The stem is an arc of this circle. */
const STEM = { x: 1.7, y: -3.4, radius: 3.4 }
const PERIOD = 12
const GLINTS = [
  { x: 2.5, y: 2.1, radius: 0.6, strength: 0.8 },
  { x: 1.3, y: 3.2, radius: 0.36, strength: 0.45 },
  { x: -2, y: 0.7, radius: 0.42, strength: 0.3 },
  { x: -4.4, y: -2, radius: 0.34, strength: 0.85 },
  { x: -3.4, y: -1.5, radius: 0.55, strength: 0.35 },
  { x: -7, y: -2.9, radius: 0.5, strength: 0.25 },
  { x: 1.4, y: -2.9, radius: 0.48, strength: 0.55 },
]

/** It slides to and fro about `angle` along the stem: on top of it if `side` is 1, and under it if -1. */
function drop(angle: number, radius: number, side: number, phase: number): SceneNode {
  const reach = STEM.radius + 0.95 * side * radius
  const at = (turn: number): number[] => [STEM.x + reach * Math.cos(turn), STEM.y + reach * Math.sin(turn), 0]
  const position = wave({ from: at(angle - 0.07), to: at(angle + 0.07), period: PERIOD, phase })
  return { type: 'sphere', radius, position, color: WHITE, glass: 1, ior: 1.33, specular: 1, shininess: 300 }
}

/** Dew on a stem, seen close up, with glints of light that are out of focus behind it. */
export const dew = defineBranded(
  'dew',
  ['#12a065', '#ffd36b', '#4fd8e8'],
  { blur: number(0.07, [0, 0.4], "The lens's aperture, which softens the glints.", { min: 0 }) },
  ({ first, second, third, themed }, { blur }) => {
    const air = themed(pale(first, 0.62), deep(first, 0.7))
    const tints = [second, third, mix(second, first, 0.5)]
    const glints = GLINTS.map(({ x, y, radius, strength }, index): SceneNode => {
      const tint = tints[index % tints.length]
      const emission = mix(air, themed(pale(tint, 0.75), tint), strength)
      return { type: 'sphere', radius, position: [x, y, -10], color: BLACK, specular: 0, emission }
    })
    return {
      shapes: [
        {
          type: 'torus',
          name: 'stem',
          radius: STEM.radius,
          tube: 0.055,
          position: [STEM.x, STEM.y, 0],
          rotation: [TURN / 4, 0, 0],
          color: first,
          blendColor: second,
          gradient: [0.1, 0.1, 0],
          gradientOffset: 0.25,
          emission: deep(first, 0.55),
        },
        drop(2, 0.54, 1, 0),
        drop(2.4, 0.22, 1, 0.8),
        drop(1.72, 0.3, -1, 2.5),
        ...glints,
      ],
      camera: { ...framing('right', [0, 0, 7]), aperture: blur },
      lights: [lamp([0.3, 0.7, -0.2], pale(second, 0.3), 2.4)],
      sky: {
        top: themed(WHITE, BLACK),
        horizon: air,
        bottom: themed(deep(first, 0.2), first),
        ambient: pale(first, 0.5),
      },
      fog: { density: 0 },
      environment: 'studio',
      occlusion: false,
    }
  },
)

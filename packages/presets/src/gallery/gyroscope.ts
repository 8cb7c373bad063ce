import { type Live, number, rate, type SceneNode } from '@raymarch-kit/scene'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'

/** Rings of gold that turn around a lacquered ball. */
export const gyroscope = defineBranded(
  'gyroscope',
  ['#ffc857', '#0a5c52', '#fff0dc'],
  { side: SIDE, band: number(0.11, [0.04, 0.15], "The radius of a ring's tube.", { above: 0 }) },
  ({ first, second, third, page, themed }, { side, band, loop }) => {
    // A whole turn about both axes in each loop would be hectic, so there the slower one only rocks.
    const tilt = (from: number): Live<number> => (loop ? sine(from, 0.3, 0.3) : rate({ from, rate: 0.09 }))
    const ring = (radius: number, index: number): SceneNode => ({
      type: 'torus',
      radius,
      tube: band,
      rotation: [rate({ from: 0.9 + 0.8 * index, rate: 0.13 * (index + 1) }), 0, tilt(0.5 - 0.9 * index)],
      color: themed(pale(first, 0.3), pale(first, 0.45)),
      metalness: 1,
      shininess: 90,
      specular: 0,
    })
    return {
      shapes: [
        ...[1.55, 1.22, 0.89].map(ring),
        { type: 'sphere', radius: 0.56, color: second, specular: 0.4, shininess: 200 },
      ],
      camera: framing(side, [0, 0, 8]),
      lights: [lamp([-0.5, 0.6, 0.7], WHITE, 1), lamp([0.7, -0.4, 0.5], third, 0.9)],
      ...backdrop(page, pale(third, 0.2)),
      environment: 'studio',
      occlusion: false,
      exposure: 1.2,
      toneMapping: 'neutral',
    }
  },
)

import { number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { leaning, TURN } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { wrapping } from './parts/looping.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, lamp } from './parts/staging.ts'
import code from './silk.glsl'

/** Closer folds are shallower, so that their slope stays the same. */
const DEPTH = 1.7

/** Satin that stirs in slow folds, and lies flat where the text goes. */
export const silk = defineBranded(
  'silk',
  ['#c2307a', '#ff9d6b', '#6d5cff'],
  {
    folds: number(3.2, [1.5, 6], 'How close the folds are.', { min: 1 }),
    gloss: number(36, [8, 120], 'How tight the highlights are.', { above: 0 }),
  },
  ({ first, second, third, page, themed }, { folds, gloss }) => ({
    shapes: [
      {
        type: 'glsl',
        name: 'silk',
        code,
        uniforms: {
          folds,
          depth: derived(folds, (count) => DEPTH / count),
          sway: wrapping(TURN, 0.25),
          swell: wrapping(TURN, 0.3),
          ripple: wrapping(TURN, 0.2),
        },
        bounds: [1e3, 1e3, derived(folds, (count) => (2 * DEPTH) / count)],
        stepFactor: 0.36,
        color: page,
        blendColor: first,
        gradient: [0.42, -0.23, 0],
        gradientOffset: 0.4,
        specular: pale(second, 0.1),
        shininess: gloss,
      },
    ],
    camera: { position: [0, 0, 8], target: [0, 0, 0], fov: 28, minAspect: 1.1, alignX: 0.4, alignY: -0.5 },
    lights: [
      lamp([leaning(0.9, 0.15, 'pointerX'), -0.2, 0.55], WHITE, 0.85),
      lamp([-0.9, 0.4, 0.25], pale(third, 0.6), 0.6),
    ],
    ...backdrop(page, themed(pale(first, 0.85), deep(third, 0.3))),
    occlusion: false,
  }),
)

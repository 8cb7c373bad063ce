import { type SceneNode, SURFACE } from '@raymarch-kit/scene'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, pale } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE } from './parts/staging.ts'

const BUBBLES = [
  [1, 0.3, -0.15, 0],
  [0.52, -1.1, 0.95, -1.2],
  [0.34, -1.1, -1.05, 0.8],
  [0.26, 1.3, 1.35, 0.4],
  [0.14, 1.45, -1.3, 1],
]

/** Soap bubbles adrift, with a film of shifting colour. */
export const bubbles = defineBranded(
  'bubbles',
  ['#4db5ff', '#ff8fd0', '#b79bff'],
  { side: SIDE, film: { ...SURFACE.iridescence, default: 1 } },
  ({ first, second, third, page, themed }, { side, film }) => ({
    shapes: BUBBLES.map(([radius, x, y, z], index): SceneNode => ({
      type: 'sphere',
      radius,
      position: [sine(x, 0.1, 0.31, 2 * index), sine(y, 0.14, 0.43, index), z],
      glass: 1,
      ior: 1,
      color: pale(index % 2 ? second : first, 0.85),
      specular: 0,
      iridescence: film,
      shininess: 90,
    })),
    camera: framing(side, [0, 0, 8]),
    lights: [
      lamp([0.6, -0.6, -0.3], themed(deep(second, 0.3), second), 2.2),
      lamp([-0.7, 0.2, -0.5], themed(deep(first, 0.4), first), 2.2),
    ],
    ...backdrop(themed(pale(first, 0.7), page), themed(deep(third, 0.3), pale(third, 0.5))),
    environment: 'studio',
    occlusion: false,
  }),
)

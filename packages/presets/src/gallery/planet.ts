import { GLOW, number } from '@raymarch-kit/scene'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { deep, pale } from './parts/palette.ts'
import { backdrop, framing, lamp } from './parts/staging.ts'

/** Dawn over the rim of a planet, seen from low orbit. */
export const planet = defineBranded(
  'planet',
  ['#3d6bff', '#ff7ac2', '#ffd2a1'],
  {
    atmosphere: { ...GLOW.radius, default: 0.8, slider: [0.1, 1.5] as const },
    dawn: number(0.26, [0.1, 0.8], 'How high the sun has risen.'),
  },
  ({ first, second, third, page, themed }, { atmosphere, dawn }) => ({
    shapes: [
      {
        type: 'sphere',
        name: 'planet',
        radius: 7,
        position: [0, -7.55, 0],
        color: first,
        blendColor: second,
        gradient: [0.1, 0.5, 0],
        gradientOffset: 0.75,
        specular: third,
        shininess: 24,
      },
    ],
    camera: { ...framing('center', [0, 0, 10]), minAspect: 0.9 },
    lights: [lamp([sine(0, 0.22, 0.15, 0.7), dawn, -1], pale(third, 0.6), 4.5)],
    ...backdrop(themed(pale(first, 0.78), page), themed(pale(first, 0.9), deep(first, 0.62))),
    glow: { color: themed(deep(second, 0.2), pale(first, 0.12)), radius: atmosphere },
    occlusion: false,
  }),
)

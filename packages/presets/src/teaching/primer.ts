import { BLEND, definePreset, LIGHT, number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine } from '../motions.ts'

const FINISH = { color: [0.75, 0.75, 0.75], specular: 1, shininess: 32 }

/** The first scene of every tutorial: a ball and a box in one blend, under one lamp. */
export const primer = definePreset(
  'primer',
  {
    blend: { ...BLEND, default: 0.4, label: 'smin k' },
    gap: number(0.5, [0, 1], 'The space between the ball and the box. A `blend` above twice this bridges it.'),
    shadow: { ...LIGHT.shadow, default: 16, label: 'shadow k' },
  },
  ({ blend, gap, shadow }) => ({
    shapes: [
      { type: 'plane', name: 'floor', color: '#66739b', checker: '#56628a', specular: 0 },
      {
        type: 'union',
        blend,
        ...FINISH,
        children: [
          { type: 'sphere', radius: 1, position: [0, 1, 0] },
          { type: 'box', size: 1.4, position: [derived(gap, (width) => 1.7 + width), 0.7, 0] },
        ],
      },
    ],
    camera: {
      position: [sine(0, 6.5, 0.2, 2.9), 3.2, sine(0, 6.5, 0.2, 2.9 + Math.PI / 2)],
      target: [0.8, 0.6, 0],
      fov: 38,
    },
    lights: [{ type: 'point', position: [3, 5, -2], color: [1, 1, 1], falloff: 'none', shadow }],
    sky: { top: [0.05, 0.06, 0.09], horizon: [0.05, 0.06, 0.09], ambient: [0.02, 0.03, 0.05] },
    occlusion: { start: 0.01, spacing: 0.03, decay: 0.95, strength: 3, darkest: 0, direct: 1 },
    fog: { density: 0.004 },
    far: 100,
  }),
)

import { number } from '@raymarch-kit/scene'
import { derived } from '../derived.ts'
import { sine } from '../motions.ts'
import { defineBranded } from './parts/define.ts'
import { mark, markKnobs, penned } from './parts/mark.ts'
import { deep, pale, WHITE } from './parts/palette.ts'
import { backdrop, framing, lamp, SIDE, wall } from './parts/staging.ts'

const HI = penned(
  'M24 10L14 190M19 140C40 70 104 72 102 130L100 192M174 112L170 192M178 36v1M254 6L248 114M244 190v1',
  4,
)
const WIDTH = 2.6

/** A thin line takes more air than a solid logo does, and each of many letters takes less. */
function airFor(svg: string | undefined, text = ''): number {
  if (svg === HI) return 0.27
  const letters = Math.max(...text.split('\n').map((line) => line.length))
  return letters ? (0.14 * WIDTH) / Math.max(letters, 1.5) : 0.13
}

/** Your word or your logo as a foil balloon, which floats before a wall. */
export const balloon = defineBranded(
  'balloon',
  ['#ff4fa3', '#7a5cff', '#ffc23d'],
  { ...markKnobs(200), side: SIDE, puff: number(1, [0.4, 1.4], 'How far it is blown up.', { min: 0, max: 2 }) },
  ({ first, second, third, themed }, { side, puff, ...knobs }) => {
    const outline = mark('balloon', knobs, HI)
    const air = airFor(outline.svg, outline.text as string | undefined)
    const paper = themed(pale(second, 0.92), deep(second, 0.88))
    return {
      shapes: [
        {
          ...wall(-0.9),
          color: paper,
          blendColor: themed(pale(second, 0.4), deep(second, 0.15)),
          gradient: [0.07, -0.12, 0],
          gradientOffset: 0.48,
        },
        {
          type: 'inflate',
          name: 'balloon',
          by: derived(puff, (share) => share * air),
          position: [0, sine(0.1, 0.07, 0.8), 0],
          rotation: [sine(-0.05, 0.08, 0.4, 2), sine(-0.1, 0.2, 0.4), sine(0.08, 0.05, 0.4, 4)],
          color: pale(first, 0.12),
          metalness: 0.6,
          shininess: 120,
          children: [{ ...outline, width: WIDTH, height: 2.1, depth: 0.02, round: 0 }],
        },
      ],
      camera: framing(side, [0, 0, 8.6]),
      lights: [
        { type: 'directional', position: [-0.25, 0.35, 0.9], color: WHITE, intensity: 0.7, shadow: 4 },
        // This one misses the wall.
        lamp([0.7, -0.7, 0], third, 2.5),
      ],
      ...backdrop(paper, themed(pale(second, 0.68), pale(second, 0.78))),
      environment: 'studio',
      occlusion: false,
    }
  },
)

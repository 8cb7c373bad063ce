import type { Scene } from 'raymarch-kit'
import { inStudio } from './studio.ts'

const UPRIGHT = [Math.PI / 2, 0, 0]

export const scene = ({ at }: { at: number }): Scene =>
  inStudio({
    type: 'morph',
    at,
    position: [0, 0.95, 0],
    children: [
      { type: 'sphere', radius: 0.6, color: '#ff4f79' },
      { type: 'torus', radius: 0.8, tube: 0.14, rotation: UPRIGHT, color: '#ffb13d' },
      { type: 'box', size: 1.2, round: 0.08, color: '#2ec4b6' },
      {
        type: 'prism',
        sides: 5,
        radius: 1,
        inner: 0.5,
        height: 0.35,
        round: 0.06,
        rotation: UPRIGHT,
        color: '#7a5cff',
      },
    ],
  })

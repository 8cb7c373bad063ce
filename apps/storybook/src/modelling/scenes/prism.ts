import type { Scene } from 'raymarch-kit'
import { inStudio } from './studio.ts'

interface Knobs {
  sides: number
  inner: number
  round: number
}

export const scene = ({ sides, inner, round }: Knobs): Scene =>
  inStudio(
    { type: 'prism', sides, round, radius: 0.65, height: 1.2, position: [-1.05, 0.6, 0], color: '#7a5cff' },
    {
      type: 'prism',
      sides,
      inner,
      round,
      radius: 0.95,
      height: 0.4,
      position: [0.85, 0.95, 0],
      rotation: [Math.PI / 2, 0, 0],
      color: '#ffb13d',
    },
  )

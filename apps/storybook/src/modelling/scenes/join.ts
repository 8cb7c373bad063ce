import type { Scene } from 'raymarch-kit'
import { inStudio } from './studio.ts'

interface Knobs {
  join: 'smooth' | 'chamfer' | 'stairs'
  blend: number
}

export const scene = ({ join, blend }: Knobs): Scene =>
  inStudio({
    type: 'union',
    join,
    blend,
    children: [
      { type: 'box', size: [2, 0.4, 2], position: [0, 0.2, 0], color: '#ffb13d' },
      { type: 'cylinder', radius: 0.35, height: 1.5, position: [0, 1.05, 0], color: '#ff4f79' },
    ],
  })

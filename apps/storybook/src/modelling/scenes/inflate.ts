import type { Scene } from 'raymarch-kit'
import { inStudio } from './studio.ts'

export const scene = ({ by }: { by: number }): Scene =>
  inStudio({
    type: 'inflate',
    by,
    position: [0, 0.9, 0],
    children: [
      { type: 'octahedron', radius: 0.6, position: [-0.9, 0, 0], color: '#2ec4b6' },
      { type: 'cone', radius: 0.5, height: 1.2, position: [0.8, 0, 0], color: '#ff7a59' },
    ],
  })

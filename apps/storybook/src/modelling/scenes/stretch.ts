import type { Scene, SceneNode } from 'raymarch-kit'
import { inStudio } from './studio.ts'

const RING: SceneNode = { type: 'torus', radius: 0.3, tube: 0.12 }
const WIDTH = 2 * (0.3 + 0.12)
const UPRIGHT = [Math.PI / 2, 0, 0]

export const scene = ({ length }: { length: number }): Scene =>
  inStudio(
    {
      type: 'stretch',
      by: [length, 0, 0],
      position: [0, 1.4, 0],
      rotation: UPRIGHT,
      color: '#7a5cff',
      children: [RING],
    },
    // The same length by scaling, which distorts it.
    { ...RING, scale: [1 + length / WIDTH, 1, 1], position: [0, 0.42, 0], rotation: UPRIGHT, color: '#b9b2c9' },
  )

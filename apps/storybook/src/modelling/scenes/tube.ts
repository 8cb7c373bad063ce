import type { Scene } from 'raymarch-kit'
import { inStudio } from './studio.ts'

interface Knobs {
  tip: number[]
  taper: number
  closed: boolean
}

export function scene({ tip, taper, closed }: Knobs): Scene {
  const points = [[-1.2, 0.3, 0.3], [-0.2, 0.4, 0.4], [0.8, 0.9, 0], [0.5, 1.7, -0.3], [-0.3, 1.6, -0.2], tip]
  const radius = points.map((_, index) => 0.3 * (1 - (taper * index) / (points.length - 1)))
  return inStudio({ type: 'tube', points, radius, closed, color: '#ff4f79', shininess: 90 })
}

import type { Scene, SceneNode } from 'raymarch-kit'
import { inStudio } from './studio.ts'

interface Knobs {
  count: number
  reach: number
  tilt: number
}

export function scene({ count, reach, tilt }: Knobs): Scene {
  const petal: SceneNode = {
    type: 'ellipsoid',
    radii: [0.38, 0.2, 0.05],
    position: [reach, 0, 0],
    rotation: [tilt, 0, 0],
    color: '#ff7d96',
  }
  return inStudio(
    { type: 'radial', axis: 'z', count, position: [0, 1.05, 0], children: [petal] },
    { type: 'sphere', radius: 0.26, position: [0, 1.05, 0], color: '#ffc845' },
  )
}

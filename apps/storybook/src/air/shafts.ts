import type { Scene } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

export function scene({ shafts, lamp }: { shafts: number; lamp: string }): Scene {
  return {
    fog: { shafts },
    sky: '#070812',
    camera: { position: [0, 0, 6], target: [0, 0, 0], fov: 40 },
    lights: [{ type: 'point', position: [0, 0, -0.5], color: lamp, intensity: 2.5, falloff: 'windowed', range: 7 }],
    shapes: [
      {
        type: 'radial',
        axis: 'z',
        count: 9,
        rotation: [0, 0, rate({ rate: 0.15 })],
        color: '#223',
        children: [{ type: 'box', size: [0.6, 0.2, 0.9], round: 0.05, position: [0.75, 0, -0.3] }],
      },
    ],
  }
}

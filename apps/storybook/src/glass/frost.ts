import type { Scene } from 'raymarch-kit'
import { wave } from 'raymarch-kit/scene'

export function scene({ roughness, distance, tint }: { roughness: number; distance: number; tint: string }): Scene {
  return {
    camera: { position: [1.2, 1.7, 7], target: [0, 0.7, 0], fov: 22, minAspect: 1.4 },
    sky: { top: '#e4dcfa', horizon: '#e4dcfa', ambient: 0.45 },
    environment: 'studio',
    shapes: [
      { type: 'box', size: [2, 1.5, 0.2], round: 0.08, position: [0, 0.75, 0], glass: 1, roughness, color: tint },
      { type: 'sphere', position: [wave({ from: -1.1, to: 0.6, period: 8 }), 0.5, -distance], color: '#ff4f79' },
      { type: 'cone', position: [0.7, 0.5, -distance - 1.2], color: '#3d5afe' },
      { type: 'plane', color: '#d9d0f2', specular: 0 },
    ],
  }
}

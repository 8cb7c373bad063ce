import type { Scene } from 'raymarch-kit'
import { rate, wave } from 'raymarch-kit/scene'
import { TorusKnotGeometry } from 'three'

const geometry = new TorusKnotGeometry(1, 0.3, 160, 16)

export function scene({ detail, blend }: { detail: number; blend: number }): Scene {
  return {
    shapes: [
      {
        type: 'union',
        blend,
        position: [0, 1, 0],
        specular: 0.8,
        shininess: 120,
        children: [
          { type: 'model', geometry, detail, height: 1.7, rotation: [0, rate({ rate: 0.3 }), 0], color: '#ff7a45' },
          {
            type: 'sphere',
            radius: 0.28,
            position: [wave({ from: 1.1, to: -1.1, period: 9 }), 0.1, 0.2],
            color: '#4f7bff',
          },
        ],
      },
      { type: 'plane', color: '#d9e0ec', specular: 0 },
    ],
    camera: { position: [1, 2.2, 5.2], target: [0, 0.9, 0], fov: 28, minAspect: 1.4, controls: true },
    sky: { top: '#e9eef7', horizon: '#e9eef7', ambient: 0.45 },
    environment: 'studio',
  }
}

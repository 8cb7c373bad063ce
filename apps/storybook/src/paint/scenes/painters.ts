import type { Scene } from 'raymarch-kit'
import { wave } from 'raymarch-kit/scene'

export function scene({ blend }: { blend: number }): Scene {
  return {
    camera: { position: [1.2, 2.2, 6], target: [0, 0.75, 0], fov: 26, minAspect: 1.2, controls: true },
    sky: { top: '#e4def7', horizon: '#e4def7', ambient: 0.55 },
    lights: [{ type: 'directional', position: [-0.4, 0.6, 0.8], intensity: 0.7 }],
    shapes: [
      {
        type: 'paint',
        blend,
        position: [0, 0.8, 0],
        shininess: 90,
        children: [
          { type: 'sphere', radius: 0.8, color: '#fff6e8' },
          { type: 'box', size: [2, 0.8, 2], rotation: [0.3, 0, 0.4], color: '#7a5cff' },
          {
            type: 'sphere',
            radius: 0.32,
            position: wave({ from: [0.3, 0.25, 0.7], to: [-0.45, 0.45, 0.5] }),
            color: '#ffc845',
          },
          {
            type: 'prism',
            sides: 5,
            radius: 0.2,
            inner: 0.09,
            position: [0.2, 0.2, 0.7],
            rotation: [1.3, 0, -0.3],
            color: '#ff4f79',
          },
        ],
      },
      { type: 'plane', color: '#ded7f3', specular: 0 },
    ],
  }
}

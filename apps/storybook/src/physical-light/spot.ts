import type { Scene } from 'raymarch-kit'

export function scene({ angle, penumbra }: { angle: number; penumbra: number }): Scene {
  return {
    sky: { top: '#0d0b18', horizon: '#0d0b18', ambient: '#26223c' },
    camera: { position: [0, 3, 8], target: [0, 0.4, 0], fov: 26, minAspect: 1.4 },
    lights: [
      { type: 'spot', position: [-2, 4, 2], target: [0, 0.3, 0], angle, penumbra, color: '#ffe2b8', falloff: 'none' },
    ],
    shapes: [
      { type: 'torus', position: [0, 0.68, 0], rotation: [1.57, 0, 0.5], color: '#ff4f79' },
      { type: 'plane', color: '#cfc8e0', specular: 0 },
    ],
  }
}

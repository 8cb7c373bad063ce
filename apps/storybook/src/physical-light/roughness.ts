import type { Scene } from 'raymarch-kit'

interface Finish {
  roughness: number
  metalness: number
  clearcoat: number
  anisotropy: number
}

export function scene(finish: Finish): Scene {
  const surface = { color: '#f09a6a', ...finish }
  return {
    environment: 'studio',
    toneMapping: 'neutral',
    sky: { top: '#d9d4e6', horizon: '#d9d4e6', ambient: 0.45 },
    camera: { position: [0, 2.4, 7], target: [0, 0.7, 0], fov: 22, minAspect: 1.4 },
    shapes: [
      { type: 'sphere', radius: 0.8, position: [-0.8, 0.8, 0], ...surface },
      { type: 'cylinder', radius: 0.6, height: 1.1, round: 0.12, position: [1, 0.55, 0], ...surface },
      { type: 'plane', color: '#d9d4e6', roughness: 1 },
    ],
  }
}

import type { Scene } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

export function scene(lens: { bloom: number; grain: number; vignette: number }): Scene {
  const ring = { type: 'torus', tube: 0.025, color: 'black' } as const
  return {
    ...lens,
    toneMapping: 'neutral',
    sky: '#191233',
    camera: { position: [0, 0, 7], target: [0, 0, 0], fov: 26, minAspect: 1 },
    shapes: [
      { type: 'sphere', radius: 0.6, color: '#3b2d80', shininess: 120 },
      { ...ring, radius: 0.95, rotation: [rate({ from: 0.6, rate: 0.3 }), 0, 0.5], emission: [7, 0.4, 1.8] },
      { ...ring, radius: 1.25, rotation: [rate({ from: 0.8, rate: -0.2 }), 0, -0.6], emission: [0.4, 3, 8] },
    ],
  }
}

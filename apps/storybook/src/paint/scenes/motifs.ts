import type { Scene } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

export function scene({ motifScale }: { motifScale: number }): Scene {
  const rotation = [0.9, 0, rate({ from: 0.3, rate: 0.3 })]
  return {
    camera: { position: [0, 3, 8], target: [0, 0.55, 0], fov: 22, minAspect: 1.7, controls: true },
    sky: { top: '#e4def7', horizon: '#e4def7', ambient: 0.55 },
    lights: [{ type: 'directional', position: [-0.4, 0.6, 0.8], intensity: 0.7 }],
    shapes: [
      {
        type: 'union',
        blendColor: '#fff6e8',
        motifScale,
        children: [
          { type: 'torus', motif: 'stripes', radius: 0.42, position: [-1.95, 0.62, 0], rotation, color: '#ff4f79' },
          { type: 'sphere', motif: 'dots', radius: 0.58, position: [-0.62, 0.58, 0], rotation, color: '#7a5cff' },
          { type: 'cone', motif: 'grid', radius: 0.55, height: 1.2, position: [0.65, 0.6, 0], color: '#1fa896' },
          { type: 'sphere', motif: 'checker', radius: 0.58, position: [1.95, 0.58, 0], rotation, color: '#fb8b24' },
        ],
      },
      { type: 'plane', color: '#ded7f3', blendColor: '#beb2e3', motif: 'grid', motifScale: 0.5, specular: 0 },
    ],
  }
}

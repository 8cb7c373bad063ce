import type { Scene, SceneNode } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

const ball = (x: number, y: number, radius: number): SceneNode => ({ type: 'sphere', position: [x, y, 0], radius })

export function scene(values: { density: number; softness: number; billow: number; sun: number }): Scene {
  const { sun, ...medium } = values
  const balls = [ball(0, 0.1, 0.7), ball(-0.85, -0.1, 0.5), ball(0.85, -0.12, 0.55), ball(0.3, 0.55, 0.45)]
  return {
    camera: { position: [0, 0.3, 7], target: [0, 0.15, 0], fov: 28, minAspect: 1.4 },
    sky: { top: '#1657c9', horizon: '#7db4f2', ambient: '#7488a8' },
    lights: [{ type: 'directional', position: [Math.sin(sun), 0.6, Math.cos(sun)], intensity: 1.25 }],
    shapes: [
      {
        type: 'cloud',
        ...medium,
        color: 'white',
        phase: rate({ rate: [0.2, -0.2, 0] }),
        children: [{ type: 'union', blend: 0.25, children: balls }],
      },
      { type: 'torus', radius: 1.3, tube: 0.05, rotation: [0.3, 0, 0.45], color: 'gold' },
    ],
  }
}

import type { Scene, SceneNode } from 'raymarch-kit'

export function scene({ lift }: { lift: number }): Scene {
  const ball: SceneNode = { type: 'sphere', radius: 0.6, color: '#5b46e0', blendColor: '#ffb3c7', noise: 4 }
  return {
    camera: { position: [0, 2.2, 7], target: [0, 0.95, 0], fov: 24, minAspect: 1.4, controls: true },
    sky: { top: '#e4def7', horizon: '#e4def7', ambient: 0.55 },
    lights: [{ type: 'directional', position: [-0.4, 0.6, 0.8], intensity: 0.7 }],
    shapes: [
      { ...ball, position: [-0.85, 0.6 + lift, 0] },
      { ...ball, position: [0.85, 0.6 + lift, 0], space: 'own' },
      { type: 'plane', color: '#ded7f3', specular: 0 },
    ],
  }
}

import type { Scene, SceneNode } from 'raymarch-kit'

const BACKDROP = '#efe9f7'

/** Shapes on a pale floor, under a camera that can be dragged. */
export const inStudio = (...shapes: SceneNode[]): Scene => ({
  shapes: [...shapes, { type: 'plane', color: BACKDROP, specular: 0 }],
  camera: { position: [1.6, 2.6, 6], target: [0, 0.85, 0], fov: 26, controls: true },
  lights: [{ type: 'directional', position: [-2, 4, 3], shadow: 6, intensity: 0.7 }],
  sky: { top: BACKDROP, horizon: BACKDROP, ambient: 0.55 },
  toneMapping: 'neutral',
})

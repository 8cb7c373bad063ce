import type { Scene, SceneNode } from 'raymarch-kit'
import { keys, wave } from 'raymarch-kit/scene'

const ball: SceneNode = { type: 'sphere', radius: 0.9, color: '#3d7bff' }

const wheel: SceneNode = {
  type: 'union',
  blend: 0.08,
  children: [
    { type: 'cylinder', radius: 0.78, height: 0.56, round: 0.16 },
    {
      type: 'radial',
      count: 10,
      children: [{ type: 'box', size: [0.42, 0.46, 0.3], round: 0.11, position: [0.81, 0, 0] }],
    },
  ],
}
const gear: SceneNode = {
  type: 'subtract',
  blend: 0.16,
  rotation: [Math.PI / 2, 0, 0],
  color: '#ff3d8b',
  children: [wheel, { type: 'cylinder', radius: 0.3, height: 1 }],
}

const logo: SceneNode = {
  type: 'inflate',
  by: 0.2,
  color: '#ffc229',
  children: [{ type: 'extrude', path: 'M64 0 56 46H98L34 112 42 66H0Z', height: 1.85, depth: 0.2, round: 0.1 }],
}

export const scene: Scene = {
  shapes: [
    {
      type: 'morph',
      // It holds each shape while that shape's words are in view.
      at: keys({
        over: { scroll: '#shapes' },
        keys: [
          [0.32, 0, 'ease-in-out'],
          [0.47, 1],
          [0.53, 1, 'ease-in-out'],
          [0.68, 2],
        ],
      }),
      position: [0, wave({ from: 1.35, to: 1.45, period: 5 }), 0],
      rotation: [0, wave({ from: -0.45, to: 0.45, period: 11 }), 0],
      shininess: 140,
      specular: 0.6,
      children: [ball, gear, logo],
    },
    { type: 'plane', color: '#e9e4f7', specular: 0 },
  ],
  camera: { position: [0, 2, 7], target: [0, 1.25, 0], fov: 23 },
  lights: [
    { type: 'directional', position: [-2, 5, 3], shadow: 5, intensity: 0.75 },
    { type: 'directional', position: [4, 1, -1], color: '#6fd6ff', intensity: 0.3, shadow: false },
  ],
  sky: { top: '#e9e4f7', horizon: '#e9e4f7', ambient: 0.5 },
  environment: 'studio',
  toneMapping: 'neutral',
}

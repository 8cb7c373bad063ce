import type { Scene } from 'raymarch-kit'
import { rate, wave } from 'raymarch-kit/scene'

/** Motions and a `loop` make it a seamless video, and plain data, so it can be saved as a file too. */
export const scene = ({ blend, floor }: { blend: number; floor: boolean }): Scene => ({
  loop: 4,
  camera: { position: [2.3, 2, 3.8], target: [0, 0.95, 0], fov: 34, controls: true },
  sky: { top: '#ffd9c7', horizon: '#fff1e6', ambient: [0.5, 0.46, 0.48], transparent: !floor },
  fog: { density: floor ? 0.006 : 0 },
  shapes: [
    {
      type: 'union',
      blend,
      rotation: [0, rate({ from: 0, rate: Math.PI / 2 }), 0],
      children: [
        { type: 'cylinder', radius: 0.62, height: 0.16, position: [0, 0.08, 0], color: '#27386b' },
        { type: 'box', size: 0.62, position: [0, 0.64, 0], rotation: [-0.6155, 0, 0.7854], color: '#ffb02e' },
        { type: 'torus', radius: 0.42, tube: 0.09, position: [0, 1.55, 0], rotation: [1.5708, 0, 0], color: '#ff5d73' },
        { type: 'sphere', radius: 0.17, position: [0, wave({ from: 1.35, to: 1.7, period: 2 }), 0], color: '#19b8a6' },
      ],
    },
    floor && { type: 'plane', color: '#ffe9dc' },
  ],
})

import type { Scene, SceneNode } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

interface Knobs {
  loops: number
  thickness: number
  glaze: string
}

const TURN = 2 * Math.PI
const BACKDROP = '#f1e4d8'

/** Up the outside, over the lip and down the inside. */
const PROFILE = 'M0 0H30C36-4 62-40 62-84S22-138 22-164 34-196 38-200Q36-204 32-201C26-194 16-184 16-164V-150H0Z'

function vase(glaze: string): SceneNode {
  const handle: SceneNode = {
    type: 'tube',
    points: [
      [0.24, 0.68, 0],
      [0.5, 0.74, 0],
      [0.68, 0.48, 0],
      [0.52, 0.1, 0],
    ],
    radius: [0.05, 0.04, 0.04, 0.055],
  }
  const bead: SceneNode = { type: 'sphere', radius: 0.042, position: [0.48, 0.22, 0], color: '#fff6e6' }
  return {
    type: 'union',
    blend: 0.03,
    position: [-1.15, 1, 0],
    color: glaze,
    blendColor: '#bfe6ee',
    gradient: [0, 0.7, 0],
    gradientOffset: -0.55,
    shininess: 160,
    children: [
      { type: 'lathe', path: PROFILE, height: 2 },
      { type: 'radial', count: 28, children: [bead] },
      { type: 'mirror', children: [handle] },
    ],
  }
}

/** A curve that goes twice around a ring, and `loops` times through it. */
function knot(loops: number, radius: number): SceneNode {
  const [count, sway] = [6 * loops, 0.5 / Math.sqrt(loops)]
  const points = Array.from({ length: count }, (_, index) => {
    const [around, back, through] = [2, 2 - loops, loops].map((times) => (TURN * times * index) / count)
    const across = [Math.sin, Math.cos].map((wave) => 0.58 * wave(around) + sway * wave(back))
    return [...across, 0.27 * Math.sin(through)]
  })
  const rotation = [0, rate({ from: 0.1, rate: 0.4 }), 0]
  return {
    type: 'tube',
    points,
    radius,
    closed: true,
    position: [1, 1.08, 0],
    rotation,
    color: '#ffa52e',
    blendColor: '#ff2e6e',
    gradient: [0, -0.6, 0],
    gradientOffset: 1.2,
    specular: 0.6,
    shininess: 160,
  }
}

export const scene = ({ loops, thickness, glaze }: Knobs): Scene => ({
  shapes: [vase(glaze), knot(loops, thickness), { type: 'plane', color: BACKDROP, specular: 0 }],
  camera: { position: [0.6, 2.3, 7], target: [0, 0.95, 0], fov: 25, controls: true },
  lights: [{ type: 'directional', position: [-3, 4, 3], shadow: 6, intensity: 0.7 }],
  sky: { top: BACKDROP, horizon: BACKDROP, ambient: 0.5 },
  environment: 'studio',
  toneMapping: 'neutral',
})

import type { Live, Scene, SceneNode } from 'raymarch-kit'
import { keys } from 'raymarch-kit/scene'
import { duck } from './duck.ts'

const [YELLOW, ORANGE, INK, BACKDROP] = ['#ffcc1f', '#ff6a1f', '#1d1526', '#a5e3f5']

/** Each is a place on the floor, and a radius. */
const POOLS = [
  [0.1, 0, 1.15],
  [0.45, -1.2, 0.45],
  [-1.2, -0.2, 0.55],
  [-0.55, 1.1, 0.42],
]

export function scene({ plays, melted }: { plays: boolean; melted: number }): Scene {
  /** A value that goes from `solid` to `liquid` as the duck melts. */
  const melting = (solid: number, liquid: number): Live<number> =>
    plays
      ? keys({
          keys: [
            [1, solid, 'ease-in-out'],
            [6, liquid],
            [7, liquid, 'ease-in-out'],
            [9, solid],
          ],
          repeat: true,
        })
      : solid + melted * (liquid - solid)

  const slump = {
    position: [0, melting(-0.03, -0.1), 0],
    scale: [melting(1, 1.05), melting(1, 0.26), melting(1, 1.25)],
  }
  const body: SceneNode = {
    type: 'morph',
    ...slump,
    at: melting(0, 0.85),
    children: [
      { type: 'model', geometry: duck, height: 1.5, position: [0, 0.75, 0] },
      { type: 'ellipsoid', radii: [0.95, 0.75, 0.7], position: [0, 0.7, 0] },
    ],
  }
  const pools = POOLS.map(([x, z, radius]): SceneNode => ({
    type: 'cylinder',
    radius: melting(0.25 * radius, radius),
    height: 0.2,
    round: 0.1,
    position: [melting(0.1 * x, x), 0.02, melting(0.1 * z, z)],
  }))
  // These grow taller as the duck flattens, so they always reach through its surface.
  const beak: SceneNode = {
    type: 'ellipsoid',
    radii: [melting(0.3, 0.2), melting(0.14, 0.7), melting(0.26, 0.2)],
    position: [melting(0.84, 0.9), 1.03, 0],
    color: ORANGE,
  }
  const eye: SceneNode = {
    type: 'ellipsoid',
    radii: [melting(0.055, 0.08), melting(0.068, 0.7), melting(0.09, 0.06)],
    position: [melting(0.58, 0.5), 1.23, melting(0.265, 0.2)],
    color: INK,
  }
  const face: SceneNode = { type: 'mirror', axes: 'z', ...slump, children: [beak, eye] }
  return {
    shapes: [
      {
        type: 'paint',
        specular: 1,
        shininess: 140,
        children: [{ type: 'union', blend: melting(0.05, 0.14), color: YELLOW, children: [body, ...pools] }, face],
      },
      { type: 'plane', color: BACKDROP, specular: 0 },
    ],
    camera: { position: [3.8, 2.9, 4.2], target: [0, 0.42, 0], fov: 26, minAspect: 1.4, controls: true },
    sky: { top: BACKDROP, horizon: BACKDROP, ambient: [0.7, 0.68, 0.66] },
    lights: [
      { type: 'directional', position: [-0.3, 0.8, 0.5], intensity: 0.65, shadow: 6 },
      { type: 'directional', position: [-0.4, 0.7, -0.7], intensity: 0.2, shadow: false },
      { type: 'directional', position: [0.9, -0.1, 0.5], intensity: 0.45, shadow: false },
    ],
    environment: 'studio',
    toneMapping: 'neutral',
  }
}

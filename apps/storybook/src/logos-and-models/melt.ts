import type { Live, Scene, SceneNode } from 'raymarch-kit'
import { keys } from 'raymarch-kit/scene'
import { duck } from './duck.ts'

const [YELLOW, ORANGE, INK] = ['#ffc91f', '#ff6a1f', '#1d1526']

const paintedDuck: SceneNode = {
  type: 'paint',
  children: [
    { type: 'model', geometry: duck, height: 1.5, position: [0, 0.75, 0] },
    { type: 'ellipsoid', radii: [0.3, 0.14, 0.26], position: [0.84, 1.03, 0], color: ORANGE },
    ...[-1, 1].map((side): SceneNode => ({
      type: 'sphere',
      radius: 0.055,
      position: [0.58, 1.23, 0.265 * side],
      color: INK,
    })),
  ],
}

const lump: SceneNode = { type: 'ellipsoid', radii: [0.85, 0.6, 0.7], position: [0, 0.55, 0] }

/** Each is a place on the floor, and a radius. */
const POOLS = [
  [0, 0, 1.05],
  [1, 0.35, 0.55],
  [-1, -0.15, 0.6],
  [-0.25, 0.95, 0.42],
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

  const slumpingDuck: SceneNode = {
    type: 'morph',
    at: melting(0, 1),
    position: [0, melting(-0.05, -0.27), 0],
    scale: [melting(1, 1.2), melting(1, 0.35), melting(1, 1.3)],
    children: [paintedDuck, lump],
  }
  const pools = POOLS.map(([x, z, radius]): SceneNode => ({
    type: 'ellipsoid',
    radii: [melting(0.45 * radius, 1.2 * radius), 0.1, melting(0.45 * radius, 1.2 * radius)],
    position: [melting(0.15 * x, 1.1 * x), melting(-0.04, 0), melting(0.15 * z, 1.1 * z)],
  }))
  return {
    shapes: [
      {
        type: 'union',
        blend: melting(0.16, 0.12),
        color: YELLOW,
        specular: 0.9,
        shininess: 140,
        children: [slumpingDuck, ...pools],
      },
      { type: 'plane', color: '#8fd3e8', specular: 0 },
    ],
    camera: { position: [2.6, 2.3, 5], target: [0, 0.45, 0], fov: 25, minAspect: 1.4, controls: true },
    sky: { top: '#c9ecf7', horizon: '#c9ecf7', ambient: 0.5 },
    environment: 'studio',
  }
}

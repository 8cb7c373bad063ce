// Scenes of any number of moving shapes that fill the same volume.
import type { SceneNode } from 'raymarch-kit/three'
import { dice } from '../../../../tests/support/random.ts'
import { shrinkFor, wandering } from '../textbook/scenes.ts'

const box = (size: number): SceneNode => ({ type: 'box', size: 1.4 * size })
const ball = (size: number): SceneNode => ({ type: 'sphere', radius: size })
const pairOf =
  (type: 'subtract' | 'intersect') =>
  (size: number): SceneNode => ({ type, children: [box(size), ball(0.9 * size)] })

/** A member of each kind, about `size` in radius. */
export const MEMBERS: Record<string, (size: number) => SceneNode> = {
  sphere: ball,
  box,
  torus: (size) => ({ type: 'torus', radius: size, tube: size / 3 }),
  capsule: (size) => ({ type: 'capsule', radius: size / 2, height: size }),
  cylinder: (size) => ({ type: 'cylinder', radius: size / 1.5, height: 1.5 * size }),
  cone: (size) => ({ type: 'cone', radius: size, height: 2 * size }),
  octahedron: (size) => ({ type: 'octahedron', radius: 1.2 * size }),
  ellipsoid: (size) => ({ type: 'ellipsoid', radii: [size, size / 2, size / 1.5] }),
  subtract: pairOf('subtract'),
  intersect: pairOf('intersect'),
  repeat: (size) => ({ type: 'repeat', spacing: [size, 0, 0], count: [2, 0, 0], children: [ball(0.6 * size)] }),
  mirror: (size) => ({ type: 'mirror', children: [{ ...ball(0.6 * size), position: [size / 2, 0, 0] }] }),
  twist: (size) => ({ type: 'twist', rate: 0.8 / size, children: [box(size)] }),
  bend: (size) => ({ type: 'bend', rate: 0.3 / size, children: [box(size)] }),
  displace: (size) => ({ type: 'displace', amplitude: size / 10, frequency: 4 / size, children: [ball(size)] }),
  shell: (size) => ({ type: 'shell', thickness: size / 10, children: [ball(size)] }),
  prism: (size) => ({ type: 'prism', sides: 5, radius: size, inner: size / 2, height: size }),
  tube: (size) => ({
    type: 'tube',
    radius: size / 4,
    points: [
      [-size, 0, 0],
      [0, size / 2, 0],
      [size, 0, size / 2],
    ],
  }),
  inflate: (size) => ({ type: 'inflate', by: size / 4, children: [box(0.75 * size)] }),
  stretch: (size) => ({ type: 'stretch', by: [size, 0, size], children: [ball(size / 2)] }),
  radial: (size) => ({ type: 'radial', count: 6, children: [{ ...ball(size / 3), position: [size, 0, 0] }] }),
  morph: (size) => ({ type: 'morph', at: 0.5, children: [ball(size), box(size)] }),
  chamfer: (size) => ({ type: 'union', join: 'chamfer', blend: size / 4, children: [box(size), ball(0.9 * size)] }),
}

export interface Swarm {
  members: SceneNode[]
  blend: number
}

export function swarm(kind: string, shapes: number, seed: number): Swarm {
  const random = dice(seed)
  const count = ['subtract', 'intersect'].includes(kind) ? shapes / 2 : shapes
  const shrink = shrinkFor(count)
  const member = (): SceneNode => ({ ...MEMBERS[kind](random.between(0.2, 0.4) * shrink), position: wandering(random) })
  return { members: Array.from({ length: count }, member), blend: 0.3 * shrink }
}

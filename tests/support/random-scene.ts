// Seeded scenes that use every type of node.
import { NODES, type Parameter, type Scene, type SceneNode } from '@raymarch-kit/scene'
import { type Dice, dice } from './random.ts'

/** Around the default. One whose default is 0, such as a rounding, stays so half of the time. */
function vary({ between, chance }: Dice, { kind, default: usual }: Parameter): number | number[] {
  const near = (value: number): number => (value ? value * between(0.25, 1.4) : chance(0.5) ? between(0, 0.15) : 0)
  return kind === 'number' ? near(usual as number) : (Array.isArray(usual) ? usual : [usual, usual, usual]).map(near)
}

type Shape = (random: Dice) => SceneNode

/** Those whose fields are more than numbers near their defaults. */
const SPELLED_OUT: Record<string, Shape> = {
  prism: ({ between, chance }) => ({
    type: 'prism',
    sides: Math.floor(between(3, 9)),
    radius: between(0.3, 0.7),
    inner: chance(0.5) ? between(0.15, 0.4) : undefined,
    height: between(0.25, 1.2),
    round: chance(0.5) ? between(0, 0.1) : 0,
  }),
  tube: ({ between, chance, triple }) => {
    const points = Array.from({ length: Math.floor(between(2, 8)) }, () => triple(-0.5, 0.5))
    const radius = chance(0.5) ? between(0.05, 0.2) : points.map(() => between(0.03, 0.25))
    return { type: 'tube', points, radius, closed: chance(0.5) }
  },
}
/** These have no end, or need more than numbers. */
const LEFT_OUT = ['plane', 'glsl', 'extrude', 'lathe', 'model']

/** Every shape that has an end and loads nothing. */
export const SHAPES: Record<string, Shape> = Object.fromEntries(
  Object.entries(NODES)
    .filter(([type, { role }]) => role === 'shape' && !LEFT_OUT.includes(type))
    .map(([type, { parameters }]) => [
      type,
      SPELLED_OUT[type] ??
        ((random: Dice) => {
          const fields = Object.entries(parameters).map(([name, parameter]) => [name, vary(random, parameter)])
          return { type, ...Object.fromEntries(fields) }
        }),
    ]),
)

type Operator = (random: Dice, child: () => SceneNode) => SceneNode

const boolean =
  (type: 'union' | 'subtract' | 'intersect', blends: boolean): Operator =>
  ({ between }, child) => ({ type, blend: blends ? between(0.05, 0.4) : undefined, children: [child(), child()] })

export const OPERATORS: Record<string, Operator> = {
  union: boolean('union', false),
  'blended union': boolean('union', true),
  subtract: boolean('subtract', false),
  'blended subtract': boolean('subtract', true),
  intersect: boolean('intersect', false),
  'blended intersect': boolean('intersect', true),
  'endless repeat': ({ between }, child) => ({ type: 'repeat', spacing: [between(1, 2.5), 0, 0], children: [child()] }),
  'counted repeat': ({ triple }, child) => ({
    type: 'repeat',
    spacing: triple(0.7, 1.5),
    count: [3, 1, 2],
    children: [child()],
  }),
  'varied repeat': ({ between, triple }, child) => ({
    type: 'repeat',
    spacing: [between(1.2, 2), 0, between(1.2, 2)],
    count: [3, 0, 2],
    jitter: triple(0, 0.3),
    shrink: 0.5,
    wave: [0, 0.3, 0],
    children: [child()],
  }),
  mirror: ({ pick }, child) => ({ type: 'mirror', axes: pick(['x', 'xz', 'xyz'] as const), children: [child()] }),
  twist: ({ between }, child) => ({ type: 'twist', rate: between(-2, 2), children: [child()] }),
  bend: ({ between }, child) => ({ type: 'bend', rate: between(-0.8, 0.8), children: [child()] }),
  shell: ({ between }, child) => ({ type: 'shell', thickness: between(0.03, 0.15), children: [child()] }),
  ...Object.fromEntries(
    (['ripples', 'noise', 'gyroid'] as const).map((pattern): [string, Operator] => [
      `displace by ${pattern}`,
      ({ between }, child) => ({
        type: 'displace',
        pattern,
        amplitude: between(0.02, 0.1),
        frequency: between(4, 10),
        children: [child()],
      }),
    ]),
  ),
  ...Object.fromEntries(
    (['chamfer', 'stairs'] as const).map((join): [string, Operator] => [
      `joined by ${join}`,
      (random, child) =>
        ({
          ...boolean(random.pick(['union', 'subtract', 'intersect'] as const), true)(random, child),
          join,
        }) as SceneNode,
    ]),
  ),
  inflate: ({ between }, child) => ({ type: 'inflate', by: between(-0.05, 0.15), children: [child()] }),
  stretch: ({ triple }, child) => ({
    type: 'stretch',
    by: triple(-0.5, 0.6).map((by) => Math.max(by, 0)),
    children: [child()],
  }),
  radial: ({ between, pick, triple }, child) => ({
    type: 'radial',
    count: Math.floor(between(1, 9)),
    axis: pick(['x', 'y', 'z'] as const),
    children: [{ ...child(), position: triple(-0.5, 0.5), scale: 0.6 }],
  }),
  morph: ({ between }, child) => ({ type: 'morph', at: between(0.1, 0.9), children: [child(), child()] }),
  paint: ({ between }, child) => ({ type: 'paint', blend: between(0, 0.1), children: [child(), child()] }),
  'uneven scale': ({ triple }, child) => ({ type: 'union', scale: triple(0.6, 1.5), children: [child()] }),
}

/** A placed and coloured tree. Only its root may be endless, since a twist refuses endless children. */
export function randomNode(random: Dice, depth: number, isRoot = true): SceneNode {
  const { pick, triple, chance } = random
  const operators = Object.keys(OPERATORS).filter((name) => isRoot || !name.includes('repeat'))
  const child = (): SceneNode => randomNode(random, depth - (chance(0.6) ? 1 : 2), false)
  const node = depth > 0 ? OPERATORS[pick(operators)](random, child) : pick(Object.values(SHAPES))(random)
  return {
    position: triple(-0.3, 0.3),
    rotation: chance(0.6) ? triple(-1, 1) : undefined,
    color: triple(0.1, 0.9),
    ...node,
  }
}

export const onFloor = (shapes: SceneNode[]): Scene => ({
  shapes: [{ type: 'plane', color: [0.4, 0.4, 0.4] }, ...shapes],
  camera: { position: [1, 2.6, 5], fov: 30 },
  fog: { density: 0.01 },
})

export function randomScene(seed: number): Scene {
  const random = dice(seed)
  return onFloor(
    [-1.6, 0, 1.6].map((x) => ({
      ...randomNode(random, 3),
      position: [x, random.between(0.5, 1.2), random.between(-1, 1)],
    })),
  )
}

/** `count` nodes from `make`, shrunk to fit and scattered over the floor. */
export function scatter(random: Dice, count: number, make: () => SceneNode): SceneNode[] {
  const { between, triple } = random
  const scale = 0.7 * Math.cbrt(16 / count)
  return Array.from({ length: count }, () => ({
    color: triple(0.1, 0.9),
    ...make(),
    scale,
    position: [between(-2, 2), between(0.2, 1.6), between(-2, 2)],
  }))
}

// The scenes on which the tuned path must match the plain march.
import type { Scene, SceneNode } from '@raymarch-kit/scene'
import { colonnade, forest, orbit, primer } from 'raymarch-kit/presets'
import { colouredRoom } from './environments.ts'
import { type Dice, dice } from './random.ts'
import { onFloor, OPERATORS, randomScene, scatter, SHAPES } from './random-scene.ts'

const balls = (random: Dice, count: number): SceneNode[] => scatter(random, count, () => SHAPES.sphere(random))
const seeded = (make: (random: Dice) => SceneNode[]) => (): Scene => onFloor(make(dice(11)))
const shifted = (random: Dice, name: string): SceneNode => ({
  ...SHAPES[name](random),
  position: random.triple(-0.3, 0.3),
})

const BALL: SceneNode = { type: 'sphere', radius: 0.7, position: [-0.9, 0.7, 0], color: 'tomato' }
const RING: SceneNode = { type: 'torus', position: [0.9, 0.8, -0.4], rotation: [1, 0.4, 0], color: 'teal' }
const WIRE: SceneNode = { type: 'capsule', radius: 0.02, height: 1.6, position: [0, 0.8, 1.2], color: 'black' }
const withLook =
  (look: Partial<SceneNode>, rest: Partial<Scene> = {}) =>
  (): Scene => ({
    ...onFloor([{ ...BALL, ...look } as SceneNode, { ...RING, ...look } as SceneNode, WIRE]),
    ...rest,
  })

/** A wall with slots 0.03 wide, and the sun behind it. From 12 slots up, they are a crowd. */
const slotted = (count: number) => (): Scene => ({
  ...onFloor([
    {
      type: 'subtract',
      color: 'royalblue',
      children: [
        { type: 'box', size: [3.4, 1.5, 0.06], position: [0, 0.75, 0] },
        ...Array.from({ length: count }, (_, index): SceneNode => ({
          type: 'box',
          size: [0.03, 1.2, 0.5],
          position: [(3 * (index + 0.5)) / count - 1.5, 0.7, 0],
        })),
      ],
    },
  ]),
  lights: [{ type: 'directional', position: [0.05, 0.7, -1], shadow: 200 }],
})

const PINSTRIPES = `
float map(vec3 p) { return max(rmBox(p - vec3(0, 0.8, 0), vec3(1.2, 0.8, 0.1)), 0.012 - abs(fract(2.0 * p.x) - 0.5) / 2.0); }
vec3 albedo(float id, vec3 p) { return vec3(0.05 + 0.8 * step(abs(fract(3.0 * p.y + p.x) - 0.5), 0.04)); }`

/** Details far smaller than a tile, in colour and in gloss, on a patterned floor. One ball mirrors them. */
const painted = (): Scene => ({
  ...onFloor([]),
  shapes: [
    { type: 'plane', color: 'silver', blendColor: 'navy', motif: 'grid' },
    {
      type: 'paint',
      position: [-0.9, 0.7, 0],
      children: [
        { type: 'sphere', radius: 0.7, color: 'white', specular: 0 },
        { type: 'repeat', spacing: 0.3, count: 5, children: [{ type: 'sphere', radius: 0.035, color: 'black' }] },
        { type: 'box', size: [2, 0.012, 2], rotation: [0, 0, 0.4], color: 'black', emission: [0, 0, 0.8] },
      ],
    },
    { ...RING, motif: 'dots', motifScale: 0.1, blendColor: 'white' },
    { type: 'box', size: 0.6, position: [1.6, 0.3, 0.8], blendColor: 'black', noise: 14, space: 'own' },
    { type: 'sphere', radius: 0.3, position: [0.3, 0.3, 1.4], reflection: 1 },
  ],
})

/** Highlights smaller than a tile, a map's sharp window, and a cone's hard edge. */
const physical = (): Scene => ({
  ...onFloor([]),
  shapes: [
    { type: 'plane', color: 'silver', roughness: 0.6 },
    { ...BALL, roughness: 0.5, clearcoat: 1 },
    { ...RING, roughness: 0.25, metalness: 1, anisotropy: 0.8 },
    { type: 'sphere', radius: 0.3, position: [0.5, 0.3, 1.4], color: 'navy', roughness: 0.1 },
    WIRE,
  ],
  environment: colouredRoom(),
  lights: [{ type: 'spot', position: [1.5, 4, 2.5], angle: 0.4, penumbra: 0, intensity: 2 }],
})

export const SHORTCUT_SCENES: Record<string, () => Scene> = {
  ...Object.fromEntries([1, 2, 3].map((seed) => [`random trees ${seed}`, () => randomScene(seed)])),
  orbit,
  primer,
  forest,
  colonnade,
  'separate shapes of three kinds': seeded((random) =>
    scatter(random, 24, () => ({
      ...SHAPES[random.pick(['box', 'torus', 'cone'])](random),
      rotation: random.triple(0, 3),
    })),
  ),
  'thin wires and hard shadows': () => ({
    ...onFloor(
      [-2, -1, 0, 1, 2].map((x) => ({
        type: 'capsule',
        radius: 0.02,
        height: 1.5,
        position: [x, 0.8, 1],
        rotation: [0, 0, x / 3],
        color: 'red',
      })),
    ),
    lights: [{ type: 'directional', shadow: 'hard' }],
  }),
  'three lamps': () => ({
    ...randomScene(9),
    lights: [
      { type: 'point', position: [2, 3, 2], intensity: 4, color: 'orange' },
      {
        type: 'point',
        position: [-2, 2, 2],
        falloff: 'windowed',
        range: 8,
        intensity: 6,
        color: 'skyblue',
        shadow: 24,
      },
      { type: 'directional', intensity: 0.4, shadow: 4 },
    ],
  }),
  glass: withLook({ glass: 1 }),
  'frosted glass that disperses': () => ({
    ...onFloor([]),
    shapes: [
      { ...BALL, position: [0, 0.7, 0.5], glass: 1, roughness: 0.25, dispersion: 3 },
      { ...RING, position: [0, 0.6, -1] },
      WIRE,
    ],
  }),
  'bloom and depth of field': () => {
    const scene = withLook({ emission: [2, 0.5, 0] }, { bloom: 1, vignette: 0.4 })()
    return { ...scene, camera: { ...scene.camera, aperture: 0.15 } }
  },
  metal: withLook({ metalness: 1 }, { environment: 'studio' }),
  'physical surfaces under a map and a spot light': physical,
  wax: withLook({ translucency: 1 }),
  film: withLook({ iridescence: 1 }),
  mottling: withLook({ blendColor: 'white', noise: 12 }),
  'painters and motifs': painted,
  glow: () => ({ ...onFloor([]), shapes: [BALL, RING, WIRE], glow: { color: 'orange', radius: 0.4 }, sky: '#112' }),
  'very soft shadows from a low lamp': () => {
    const { shapes, ...scene } = primer({ shadow: 2 })
    // A pale floor with no fog shows every blotch.
    return {
      ...scene,
      shapes: [{ type: 'plane', color: [0.75, 0.75, 0.75] }, shapes[1]],
      fog: undefined,
      camera: { position: [0, 4, -10], target: [0.8, 0.6, 0], fov: 40 },
    }
  },
  'a cloud and light shafts': () => ({
    ...onFloor([
      { type: 'cloud', position: [0.3, 1, -0.4], color: 'white', children: [{ type: 'sphere' }] },
      RING,
      WIRE,
    ]),
    fog: { shafts: 1 },
  }),
  'a mirror floor': () => ({ ...onFloor([]), shapes: [{ type: 'plane', reflection: 0.7 }, BALL, RING, WIRE] }),
  'a flat mirror': () =>
    onFloor([{ type: 'box', size: [4, 2, 0.1], position: [0, 1, -1.3], metalness: 1, color: 'white' }, BALL, WIRE]),
  'a ball in a glass cube': () =>
    onFloor([
      { type: 'box', size: 1.6, position: [0, 0.81, 0], rotation: [0, 0.5, 0], glass: 1, color: 'white' },
      { ...BALL, radius: 0.4, position: [0, 0.8, 0] },
    ]),
  'slots in a wall': slotted(5),
  'a crowd of slots': slotted(14),
  'painted lines and slots in glsl': () => onFloor([{ type: 'glsl', code: PINSTRIPES }]),
  'bounded glsl': () =>
    onFloor([
      {
        type: 'glsl',
        code: 'float map(vec3 p) { return length(p) - 0.7 + 0.05 * sin(9.0 * p.y); }',
        bounds: 1.5,
        stepFactor: 0.7,
        position: [0, 0.8, 0],
      },
    ]),
}

/** The plain march asks every one of their shapes at each step, so they are drawn smaller. */
export const CROWD_SCENES: Record<string, () => Scene> = {
  'one big blend': seeded((random) => [{ type: 'union', blend: 0.2, children: balls(random, 40) }]),
  'a blend with the floor': seeded((random) => [
    { type: 'union', blend: 0.25, children: [{ type: 'plane', position: [0, 0.1, 0] }, ...balls(random, 30)] },
  ]),
  'many subtractions': seeded((random) =>
    scatter(random, 24, () => OPERATORS['blended subtract'](random, () => shifted(random, 'sphere'))),
  ),
  'a block with many holes': seeded((random) => [
    {
      type: 'subtract',
      blend: 0.05,
      children: [{ type: 'box', size: [3, 1.6, 3], position: [0, 0.5, 0] }, ...balls(random, 36)],
    },
  ]),
  'two crowds, one of them repeated': seeded((random) => [
    { type: 'union', blend: 0.2, scale: 0.5, position: [0, 0, 2], children: balls(random, 14) },
    {
      type: 'repeat',
      spacing: [3, 0, 0],
      count: [2, 0, 0],
      children: [{ type: 'union', blend: 0.2, scale: 0.5, children: balls(random, 14) }],
    },
  ]),
}

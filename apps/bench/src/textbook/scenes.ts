// The scenes that are raced, each written for the kit and by hand.
import { orbit } from 'raymarch-kit/presets'
import type { Scene, SceneNode } from 'raymarch-kit/three'
import { type Dice, dice } from '../../../../tests/support/random.ts'
import type { Size } from '../stage.ts'
import coralGlsl from './coral.glsl'
import orbitGlsl from './orbit.glsl'
import { circlingEye, type Handwritten, type Motion, TARGET } from './textbook.ts'

export interface Contest extends Handwritten {
  scene: Scene
  size: Size
}

/** A shape, and its distance in GLSL from a point `q` that is measured from its centre. */
export type Part = [node: SceneNode, glsl: string]

interface Blend {
  parts: [...Part, Motion][]
  blend: number
  color: number[]
}

const FINISH = { specular: [0.8 / 1.3, 0.8 / 1.2, 0.8], shininess: 32 }
export const FLOOR = [0.3, 0.3, 0.3]

export const float = (value: number): string => value.toFixed(6)
export const vec3 = (values: number[]): string => `vec3(${values.map(float).join(', ')})`

/** Orbit's light, sky and fog around other shapes. */
export const staged = (shapes: Scene['shapes'], eye = circlingEye): Scene => ({
  ...orbit(),
  shapes,
  camera: { ...orbit().camera, position: eye, target: TARGET },
})
export const onFloor = (shapes: SceneNode[], eye?: Motion): Scene =>
  staged([{ type: 'union', ...FINISH, children: [{ type: 'plane', color: FLOOR }, ...shapes] }], eye)
const inTheSky = (shapes: SceneNode[], eye?: Motion): Scene =>
  staged([{ type: 'union', ...FINISH, children: shapes }], eye)

const stillEye: Motion = () => circlingEye({ time: 0 })

/** A place within a slab over the floor, and a slow wander around it. */
export function wandering(
  { between, triple }: Dice,
  centre = [between(-2.4, 2.4), between(0.3, 1.8), between(-2.4, 2.4)],
): Motion {
  const [[x, y, z], [a, b, c]] = [centre, triple(0, 2 * Math.PI)]
  return ({ time }) => [x + 0.15 * Math.sin(time + a), y + 0.15 * Math.sin(time + b), z + 0.15 * Math.sin(time + c)]
}

/** What keeps the volume of `count` shapes the same. */
export const shrinkFor = (count: number): number => Math.cbrt(16 / count)

export function blends(groups: Blend[], size: Size, { eye = circlingEye, hasFloor = true } = {}): Contest {
  const movers: Motion[] = []
  const lines = groups.flatMap(({ parts, blend }, index) => [
    ...parts.map(
      ([, glsl, motion], at) =>
        `q = p - uMovers[${movers.push(motion) - 1}]; d = ${at ? `rmSmin(d, ${glsl}, ${float(blend)})` : glsl};`,
    ),
    `if (d < found.x) found = vec2(d, ${index + 1}.0);`,
  ])
  const paints = groups.map(({ color }, index) => `id == ${index + 1}.0 ? ${vec3(color)} : `).join('')
  return {
    glsl: `vec2 map(vec3 p) { vec2 found = vec2(${hasFloor ? 'p.y' : '1e3'}, 0.0); vec3 q; float d;\n${lines.join('\n')}\nreturn found; }
vec3 albedo(float id, vec3 p) { return ${paints}${vec3(FLOOR)}; }`,
    shapeCount: movers.length + 1,
    movers,
    eye,
    size,
    scene: (hasFloor ? onFloor : inTheSky)(
      groups.map(({ parts, ...union }) => ({
        type: 'union',
        ...union,
        children: parts.map(([node, , position]) => ({ ...node, position })),
      })),
      eye,
    ),
  }
}

const ball = (radius: number): Part => [{ type: 'sphere', radius }, `rmSphere(q, ${float(radius)})`]
const brick = (size: number[]): Part => [{ type: 'box', size, round: 0.06 }, `rmBox(q, 0.5 * ${vec3(size)}, 0.06)`]
const ring = (radius: number): Part => [{ type: 'torus', radius, tube: 0.12 }, `rmTorus(q, ${float(radius)}, 0.12)`]

const anyPart = ({ between, triple, pick }: Dice): Part =>
  pick([() => ball(between(0.25, 0.5)), () => brick(triple(0.4, 0.9)), () => ring(between(0.3, 0.45))])()

function fivePairs(seed: number): Blend[] {
  const random = dice(seed)
  const { between, triple } = random
  const pair = (angle: number): Blend => {
    const near = (): Motion =>
      wandering(
        random,
        [1.9 * Math.cos(angle), 0.7, 1.9 * Math.sin(angle)].map((value) => value + between(-0.35, 0.35)),
      )
    return {
      parts: [
        [...anyPart(random), near()],
        [...anyPart(random), near()],
      ],
      blend: between(0.1, 0.35),
      color: triple(0.1, 0.9),
    }
  }
  return [0, 1, 2, 3, 4].map((index) => pair(0.4 * Math.PI * index))
}

/** A still camera, and one pair of the five that moves. */
function tabletop(seed: number): Contest {
  const [moving, ...others] = fivePairs(seed)
  const stilled = others.map((pair): Blend => ({
    ...pair,
    parts: pair.parts.map(([node, glsl, motion]) => [node, glsl, () => motion({ time: 0 })]),
  }))
  return blends([moving, ...stilled], [960, 540], { eye: stillEye })
}

/** A page's background: a still camera, and one moving blend beside empty sky. */
function hero(seed: number): Contest {
  const random = dice(seed)
  const near = (): Motion =>
    wandering(
      random,
      [2.4, 0.7, 0].map((value) => value + random.between(-0.6, 0.6)),
    )
  const parts: Blend['parts'] = Array.from({ length: 6 }, () => [...anyPart(random), near()])
  return blends([{ parts, blend: 0.4, color: [0.9, 0.25, 0.35] }], [960, 540], { eye: stillEye, hasFloor: false })
}

function crowd(count: number, seed: number): Contest {
  const random = dice(seed)
  const shrink = shrinkFor(count)
  const parts: Blend['parts'] = Array.from({ length: count }, () => [
    ...ball(random.between(0.2, 0.4) * shrink),
    wandering(random),
  ])
  return blends([{ parts, blend: 0.3 * shrink, color: [0.9, 0.25, 0.35] }], [480, 270])
}

/** The kit gets nothing but the GLSL, which counts as one shape for both sides. */
const opaque = (glsl: string): Contest => ({
  glsl,
  shapeCount: 1,
  size: [960, 540],
  scene: staged([{ type: 'glsl', code: glsl, ...FINISH }]),
})

export const CONTESTS: Record<string, (seed: number) => Contest> = {
  hero,
  tabletop,
  orbit: () => ({ glsl: orbitGlsl, shapeCount: 6, size: [960, 540], scene: staged(orbit().shapes) }),
  pairs: (seed) => blends(fivePairs(seed), [960, 540]),
  ...Object.fromEntries([4, 16, 64, 256].map((count) => [`crowd of ${count}`, (seed: number) => crowd(count, seed)])),
  'glsl orbit': () => opaque(orbitGlsl),
  'glsl coral': () => opaque(coralGlsl),
}

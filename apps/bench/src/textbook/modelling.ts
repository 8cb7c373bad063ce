// The modelling nodes, small and large, each written for the kit and as a tutorial would write its field.
import type { SceneNode } from 'raymarch-kit/three'
import { dice } from '../../../../tests/support/random.ts'
import type { Size } from '../stage.ts'
import { blends, type Contest, float, FLOOR, onFloor, type Part, shrinkFor, vec3, wandering } from './scenes.ts'
import type { Motion } from './textbook.ts'

const TURN = 2 * Math.PI
const COLOR = [0.9, 0.25, 0.35]
const CENTRE = [0, 1.2, 0]
const [FULL, HALF]: Size[] = [
  [960, 540],
  [480, 270],
]

const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** Folds `q.xy` into the sector around the x axis. */
const POLAR_FOLD = `vec2 fold(vec2 q, float count) {
  float sector = 6.2831853 / count, angle = mod(atan(q.y, q.x) + 0.5 * sector, sector) - 0.5 * sector;
  return length(q) * vec2(cos(angle), sin(angle));
}`
const STAR = `${POLAR_FOLD}
float star(vec3 p, float radius) {
  vec2 q = fold(vec2(-p.z, p.x), 5.0);
  q = vec2(q.x - radius, abs(q.y));
  vec2 side = radius * vec2(0.5 * cos(0.6283185) - 1.0, 0.5 * sin(0.6283185));
  float flat2d = length(q - side * clamp(dot(q, side) / dot(side, side), 0.0, 1.0)) * sign(q.x * side.y - q.y * side.x);
  vec2 beyond = vec2(flat2d, abs(p.y) - 0.4 * radius);
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}`
const CHAMFER = 'float chamfer(float a, float b, float k) { return min(min(a, b), 0.5 * (a + b - k)); }'

/** A part of about `size` in radius, and the functions that its GLSL calls. */
const PARTS: Record<string, [(size: number) => Part, string?]> = {
  prism: [
    (size) => [
      { type: 'prism', sides: 5, radius: size, inner: size / 2, height: 0.8 * size },
      `star(q, ${float(size)})`,
    ],
    STAR,
  ],
  inflate: [
    (size) => [
      { type: 'inflate', by: size / 4, children: [{ type: 'octahedron', radius: size }] },
      `(rmOctahedron(q, ${float(size)}) - ${float(size / 4)})`,
    ],
  ],
  stretch: [
    (size) => [
      { type: 'stretch', by: [size, 0, 0], children: [{ type: 'torus', radius: size / 2, tube: size / 4 }] },
      `rmTorus(rmStretch(q, ${vec3([size / 2, 0, 0])}), ${float(size / 2)}, ${float(size / 4)})`,
    ],
  ],
  join: [
    (size) => [
      {
        type: 'union',
        join: 'chamfer',
        blend: size / 3,
        children: [
          { type: 'box', size: [2 * size, size / 2, 2 * size] },
          { type: 'sphere', radius: 0.7 * size },
        ],
      },
      `chamfer(rmBox(q, ${vec3([size, size / 4, size])}), rmSphere(q, ${float(0.7 * size)}), ${float(size / 3)})`,
    ],
    CHAMFER,
  ],
}

/** One large part, or many in one blend. All of them move. */
function ofParts(name: string, count: number, seed: number): Contest {
  const [part, functions = ''] = PARTS[name]
  const random = dice(seed)
  const shrink = shrinkFor(count)
  const parts = range(count).map((): [...Part, Motion] =>
    count === 1
      ? [...part(0.9), wandering(random, CENTRE)]
      : [...part(random.between(0.2, 0.4) * shrink), wandering(random)],
  )
  const contest = blends([{ parts, blend: 0.3 * shrink, color: COLOR }], count === 1 ? FULL : HALF)
  return { ...contest, glsl: `${functions}\n${contest.glsl}` }
}

/** One node over the floor. `glsl` defines `float shape(vec3 q)`, from the node's centre. */
const alone = (node: SceneNode, glsl: string, shapes: number, size: Size, movers?: Motion[]): Contest => ({
  scene: onFloor([{ ...node, position: CENTRE, color: COLOR }]),
  glsl: `${glsl}
vec2 map(vec3 p) { float d = shape(p - ${vec3(CENTRE)}); return d < p.y ? vec2(d, 1.0) : vec2(p.y, 0.0); }
vec3 albedo(float id, vec3 p) { return id == 1.0 ? ${vec3(COLOR)} : ${vec3(FLOOR)}; }`,
  shapeCount: shapes + 1,
  movers,
  size,
})

/** A turning gear. The textbook folds space, which is right since the teeth don't overlap. */
function gear(count: number): Contest {
  const tooth = [0.4, 3 / count, 0.3]
  const hub: SceneNode = { type: 'cylinder', radius: 0.8, height: 0.3, rotation: [TURN / 4, 0, 0] }
  const teeth: SceneNode = {
    type: 'radial',
    axis: 'z',
    count,
    rotation: [0, 0, { motion: 'rate', rate: 0.5 }],
    children: [{ type: 'box', size: tooth, position: [0.85, 0, 0] }],
  }
  const glsl = `${POLAR_FOLD}
float shape(vec3 q) {
  vec3 inTooth = vec3(fold(rmTurn(q.xy, -0.5 * uTime), ${float(count)}) - vec2(0.85, 0.0), q.z);
  return min(rmCylinder(q.xzy, 0.8, 0.15, 0.0), rmBox(inTooth, 0.5 * ${vec3(tooth)}));
}`
  return alone({ type: 'union', children: [hub, teeth] }, glsl, 2, FULL)
}

/** A knot whose every point moves. The textbook joins `segments` capsules, which still show their joints at 32. */
function knot(points: number, segments: number, [around, through]: number[], radius: number, size: Size): Contest {
  const pointAt =
    (share: number): Motion =>
    ({ time }) => {
      const [angle, phase] = [TURN * share * around, TURN * share * through + time]
      const reach = 1.1 + 0.45 * Math.cos(phase)
      return [reach * Math.cos(angle), 0.45 * Math.sin(phase), reach * Math.sin(angle)]
    }
  const along = (count: number): Motion[] => range(count).map((index) => pointAt(index / count))
  const capsules = range(segments).map(
    (index) => `d = min(d, rmCapsule(q, uMovers[${index}], uMovers[${(index + 1) % segments}], ${float(radius)}));`,
  )
  const glsl = `float shape(vec3 q) { float d = 1e3;\n${capsules.join('\n')}\nreturn d; }`
  return alone({ type: 'tube', closed: true, radius, points: along(points) }, glsl, segments, size, along(segments))
}

/** Solids of one size, so that their morph is the textbook's plain mix. It asks only for the two that are in play. */
function morph(count: number): Contest {
  const solids: Part[] = [
    [{ type: 'sphere', radius: 0.9 }, 'rmSphere(q, 0.9)'],
    [{ type: 'box', size: 1.8, round: 0.1 }, 'rmBox(q, vec3(0.9), 0.1)'],
    [{ type: 'cylinder', radius: 0.9, height: 1.8 }, 'rmCylinder(q, 0.9, 0.9, 0.0)'],
    [{ type: 'octahedron', radius: 0.9 }, 'rmOctahedron(q, 0.9)'],
  ]
  const children = range(count).map((index) => solids[index % solids.length])
  const at: Motion = ({ time }) => [(count - 1) * (0.5 + 0.4 * Math.sin(2 * time)), 0, 0]
  const terms = children.map(
    ([, glsl], index) => `weight = 1.0 - abs(uMovers[0].x - ${index}.0); if (weight > 0.0) d += weight * ${glsl};`,
  )
  const glsl = `float shape(vec3 q) { float d = 0.0, weight;\n${terms.join('\n')}\nreturn d; }`
  return alone(
    { type: 'morph', at: (frame) => at(frame)[0], children: children.map(([node]) => node) },
    glsl,
    2,
    FULL,
    [at],
  )
}

export const MODELLING_CONTESTS: Record<string, (seed: number) => Contest> = {
  ...Object.fromEntries(
    Object.keys(PARTS).flatMap((name) =>
      [1, 64].map((count) => [`${name} × ${count}`, (seed: number) => ofParts(name, count, seed)]),
    ),
  ),
  'radial of 12': () => gear(12),
  'radial of 96': () => gear(96),
  'tube of 12': () => knot(12, 32, [2, 3], 0.16, FULL),
  'tube of 256': () => knot(256, 256, [5, 8], 0.06, HALF),
  'morph of 2': () => morph(2),
  'morph of 16': () => morph(16),
}

// Painted balls, each written for the kit and by hand. The hand-written ones work out their colour once, at the hit.
import type { SceneNode } from 'raymarch-kit/three'
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, SRGBColorSpace } from 'three'
import { dice } from '../../../../tests/support/random.ts'
import { type Contest, float, onFloor, vec3, wandering } from './scenes.ts'
import type { Motion } from './textbook.ts'

/** A ball of some radius, and the body of `vec3 paint(vec3 q)`, where q is measured from its centre in radii. */
interface Finish {
  ball: (radius: number) => SceneNode
  glsl: string
  uniforms?: Contest['uniforms']
}

interface Spot {
  centre: number[]
  radius: number
  color: number[]
}

const [BASE, SECOND] = [
  [0.9, 0.25, 0.35],
  [0.9, 0.85, 0.7],
]
const mixed = (share: string): string => `return mix(${vec3(BASE)}, ${vec3(SECOND)}, ${share});`

const spotted = (spots: Spot[]): Finish => ({
  ball: (size) => ({
    type: 'paint',
    children: [
      { type: 'sphere', radius: size, color: BASE },
      ...spots.map(({ centre, radius, color }): SceneNode => ({
        type: 'sphere',
        radius: size * radius,
        position: centre.map((part) => size * part),
        color,
      })),
    ],
  }),
  glsl: `vec3 color = ${vec3(BASE)};
${spots.map(({ centre, radius, color }) => `if (distance(q, ${vec3(centre)}) < ${float(radius)}) color = ${vec3(color)};`).join('\n')}
return color;`,
})

const EYES = [-0.35, 0.35].flatMap((x): Spot[] => [
  { centre: [x, 0.2, 0.92], radius: 0.3, color: SECOND },
  { centre: [x, 0.2, 0.92], radius: 0.12, color: [0.02, 0.02, 0.02] },
])

function freckles(count: number, seed: number): Spot[] {
  const { between, triple } = dice(seed)
  return Array.from({ length: count }, () => {
    const [y, angle] = [between(-1, 1), between(0, 2 * Math.PI)]
    const centre = [Math.sqrt(1 - y * y) * Math.cos(angle), y, Math.sqrt(1 - y * y) * Math.sin(angle)]
    return { centre, radius: between(0.04, 0.1), color: triple(0.05, 0.95) }
  })
}

/** Twelve squares around, and six from pole to pole. */
const CHECKERED: Finish = {
  ball: (radius) => ({
    type: 'sphere',
    radius,
    color: BASE,
    blendColor: SECOND,
    motif: 'checker',
    motifScale: radius / 2,
  }),
  glsl: `vec2 cell = floor(vec2(atan(q.x, q.z), atan(q.y, length(q.xz))) * ${float(6 / Math.PI)});
${mixed('mod(cell.x + cell.y + 1.0, 2.0)')}`,
}

const MOTTLED: Finish = {
  ball: (radius) => ({ type: 'sphere', radius, color: BASE, blendColor: SECOND, noise: 3 / radius, space: 'own' }),
  glsl: mixed(`smoothstep(0.0, 1.0, 0.5 + 0.9 * rmNoise(${float(3 * Math.PI)} * q))`),
}

function mapped(seed: number): Finish {
  const SIDE = 256
  const { between } = dice(seed)
  const patches = Array.from({ length: 64 * 3 }, () => between(40, 240))
  const texels = new Uint8Array(4 * SIDE * SIDE).map((_, at) => {
    const [x, y] = [(at >> 2) % SIDE, Math.floor((at >> 2) / SIDE)]
    return at % 4 === 3 ? 255 : patches[3 * (8 * (y >> 5) + (x >> 5)) + (at % 4)]
  })
  const map = Object.assign(new DataTexture(texels, SIDE, SIDE), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
  return {
    ball: (radius) => ({ type: 'sphere', radius, map, mapScale: 2 * radius }),
    glsl: `vec3 w = max(abs(q) - 0.8 * max(abs(q.x), max(abs(q.y), abs(q.z))), 0.0), s = sign(q);
w *= w;
q *= 0.5;
return (w.x * texture(uMap, 0.5 + vec2(-s.x * q.z, q.y)).rgb + w.y * texture(uMap, 0.5 + vec2(q.x, -s.y * q.z)).rgb
  + w.z * texture(uMap, 0.5 + vec2(s.z * q.x, q.y)).rgb) / (w.x + w.y + w.z);`,
    uniforms: { uMap: map },
  }
}

function balls({ ball, glsl, uniforms }: Finish, count: number, seed: number): Contest {
  const random = dice(seed)
  const radius = 1.1 / Math.cbrt(count)
  const movers: Motion[] = Array.from({ length: count }, () => wandering(random, count > 1 ? undefined : [0, 1.3, 0]))
  const nearest = movers.map(
    (_, index) =>
      `d = rmSphere(p - uMovers[${index}], ${float(radius)}); if (d < found.x) found = vec2(d, ${index + 1}.0);`,
  )
  return {
    glsl: `uniform sampler2D uMap;
vec3 paint(vec3 q) {\n${glsl}\n}
vec2 map(vec3 p) { vec2 found = vec2(p.y, 0.0); float d;\n${nearest.join('\n')}\nreturn found; }
vec3 albedo(float id, vec3 p) { return id == 0.0 ? vec3(0.3) : paint((p - uMovers[int(id) - 1]) / ${float(radius)}); }`,
    shapeCount: count + 1,
    movers,
    uniforms,
    size: count > 12 ? [480, 270] : [960, 540],
    scene: onFloor(movers.map((position) => ({ ...ball(radius), position }))),
  }
}

const FINISHES: Record<string, (seed: number) => Finish> = {
  paint: () => spotted(EYES),
  motif: () => CHECKERED,
  map: mapped,
  'own noise': () => MOTTLED,
}

export const PAINT_CONTESTS: Record<string, (seed: number) => Contest> = {
  ...Object.fromEntries(
    Object.entries(FINISHES).flatMap(([name, finish]) =>
      [4, 128].map((count) => [`${name} on ${count} balls`, (seed: number) => balls(finish(seed), count, seed)]),
    ),
  ),
  'paint, 200 painters on one ball': (seed) => balls(spotted(freckles(200, seed)), 1, seed),
}

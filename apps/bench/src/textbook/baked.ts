// Extrusions, lathes and models, each written for the kit and as a hand-written shader would read the same field from
// a texture. The hand-written side's textures are made beforehand, so its first frame leaves out the bake.
import { DistanceField, FIELD_GLSL, type Drawing, type SceneNode } from 'raymarch-kit/three'
import { Data3DTexture, DataUtils, HalfFloatType, LinearFilter, RedFormat, TorusGeometry } from 'three'
import { dice } from '../../../../tests/support/random.ts'
import { blends, type Contest, float, type Part, wandering } from './scenes.ts'

/** A shape of about one unit around the origin, and GLSL that defines `float solid(vec3 q)` for it. */
interface Solid {
  node: SceneNode
  glsl: string
  uniforms: Contest['uniforms']
}

const COLOR = [0.9, 0.25, 0.35]
/** Both paths are centred on the origin, and one unit high. */
const HEART = 'M0 .5L-.48 .02A.3 .3 0 0 1-.27 -.5Q-.1 -.5 0 -.34Q.1 -.5 .27 -.5A.3 .3 0 0 1 .48 .02Z'
const VASE = 'M0 .5H.2C.5 .3 .45 0 .2 -.2Q.1 -.35 .25 -.5H.2Q.05 -.35 .15 -.18C.4 .03 .42 .28 .18 .44H0Z'
/** In source pixels: a unit, and the side of the drawing. */
const [UNIT, SIDE] = [500, 600]

/** The distance to a path in the plane, with y up. */
function outline(path: string, mirrors: number[]): Omit<Solid, 'node'> {
  const paint: Drawing['paint'] = (context) => {
    const whole = new Path2D()
    for (const mirror of mirrors)
      whole.addPath(new Path2D(path), { a: mirror * UNIT, d: UNIT, e: SIDE / 2, f: SIDE / 2 })
    context.fill(whole)
  }
  const field = new DistanceField()
  field.update({ width: SIDE, height: SIDE, paint }, () => 0.5)
  return {
    glsl: `${FIELD_GLSL}
float outline(vec2 q) { return rmFieldDistance(vec2(q.x, -q.y) * ${float(UNIT)} + ${float(SIDE / 2)}) / ${float(UNIT)}; }`,
    uniforms: Object.fromEntries(Object.entries(field.uniforms).map(([name, { value }]) => [name, value])),
  }
}

function extrusion(): Solid {
  const { glsl, uniforms } = outline(HEART, [1])
  return {
    node: { type: 'extrude', path: HEART, depth: 0.3, round: 0.06 },
    glsl: `${glsl}
float solid(vec3 q) {
  vec2 d = vec2(outline(q.xy), abs(q.z) - 0.15) + 0.06;
  return min(max(d.x, d.y), 0.0) + length(max(d, 0.0)) - 0.06;
}`,
    uniforms,
  }
}

function lathe(): Solid {
  const { glsl, uniforms } = outline(VASE, [1, -1])
  return {
    node: { type: 'lathe', path: VASE },
    glsl: `${glsl}\nfloat solid(vec3 q) { return outline(vec2(length(q.xz), q.y)); }`,
    uniforms,
  }
}

/** A ring of 100,000 triangles. The texture holds its exact distances, as finely as the kit's does, within ±1. */
function model(): Solid {
  const [RADIUS, TUBE, CELLS] = [0.35, 0.15, 192]
  const place = (cell: number): number => (2 * (cell % CELLS) + 1) / CELLS - 1
  const halves = new Uint16Array(CELLS ** 3).map((_, at) => {
    const [x, y, z] = [place(at), place(Math.floor(at / CELLS)), place(Math.floor(at / CELLS ** 2))]
    return DataUtils.toHalfFloat(Math.sqrt((Math.sqrt(x * x + y * y) - RADIUS) ** 2 + z * z) - TUBE)
  })
  const settings = { format: RedFormat, type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter }
  return {
    node: { type: 'model', geometry: new TorusGeometry(RADIUS, TUBE, 100, 500) },
    glsl: `uniform highp sampler3D uVolume;
float solid(vec3 q) {
  vec3 past = max(abs(q) - 1.0, 0.0);
  float d = textureLod(uVolume, 0.5 + 0.5 * q, 0.0).r;
  return sign(d) * sqrt(d * d + dot(past, past + vec3(1.0, 1.0, 1.7)));
}`,
    uniforms: {
      uVolume: Object.assign(new Data3DTexture(halves, CELLS, CELLS, CELLS), settings, { needsUpdate: true }),
    },
  }
}

/** Moving copies in one blend, which take the same room however many they are. */
function copies({ node, glsl, uniforms }: Solid, count: number, seed: number): Contest {
  const random = dice(seed)
  const scale = 2.2 / Math.cbrt(count)
  const part: Part = [{ ...node, scale }, `${float(scale)} * solid(q / ${float(scale)})`]
  const parts = Array.from({ length: count }, () => wandering(random, count > 1 ? undefined : [0, 1.3, 0]))
  const contest = blends(
    [{ parts: parts.map((motion) => [...part, motion]), blend: 0.1 * scale, color: COLOR }],
    count > 12 ? [480, 270] : [960, 540],
  )
  return { ...contest, glsl: `${glsl}\n${contest.glsl}`, uniforms }
}

export const BAKED_CONTESTS: Record<string, (seed: number) => Contest> = Object.fromEntries(
  Object.entries({ extrude: extrusion, lathe, model }).flatMap(([name, create]) =>
    [1, 4, 32].map((count) => [`${name} × ${count}`, (seed: number) => copies(create(), count, seed)]),
  ),
)

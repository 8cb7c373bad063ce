import { orbit } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import {
  ACESFilmicToneMapping,
  Data3DTexture,
  DataArrayTexture,
  FloatType,
  Mesh,
  NoToneMapping,
  OrthographicCamera,
  PlaneGeometry,
  Vector3,
  WebGLRenderTarget,
} from 'three'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { drawScene } from '../support/compare.ts'
import { dice } from '../support/random.ts'
import { scatter } from '../support/random-scene.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

const SMALL = { width: 64, height: 36 }
const ball = { type: 'sphere', position: [0, 0.6, 0] }
const floor = { type: 'plane' }
const toLevel = (light) => 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055)

let material
function use(scene) {
  material = new RaymarchMaterial(scene)
  material.onError = vi.fn()
  return draw(material, SMALL)
}
function change(scene) {
  material.scene = scene
  return draw(material, SMALL)
}
afterEach(() => {
  material?.dispose()
  vi.restoreAllMocks()
})

describe('linking', () => {
  const watchLinks = () => vi.spyOn(renderer.getContext(), 'linkProgram')

  test('blend and fog, from 0 upward, change the picture and link nothing', () => {
    let before = use(orbit({ blend: 0, fog: 0 }))
    const links = watchLinks()
    for (const knobs of [
      { blend: 0.6, fog: 0 },
      { blend: 0.6, fog: 0.02 },
    ]) {
      const after = change(orbit(knobs))
      expect(difference(before, after)).toBeGreaterThan(0.5)
      before = after
    }
    expect(links).not.toHaveBeenCalled()
  })

  test('colours, lights, the camera and new functions link nothing', () => {
    const scene = (n) => ({
      shapes: [
        { ...ball, color: `hsl(${90 * n} 80% 50%)`, specular: n / 4, position: ({ time }) => [time + n / 9, 0.6, 0] },
      ],
      lights: [{ type: 'point', position: [n, 3, 2], intensity: n + 1, range: 10 + n, shadow: 8 + n }],
      camera: { position: [n, 2, 5], fov: 40 + n },
      sky: [n / 4, 0.2, 0.2],
      maxSteps: 100 + n,
    })
    const first = use(scene(1))
    const links = watchLinks()
    expect(difference(first, change(scene(2)))).toBeGreaterThan(5)
    expect(links).not.toHaveBeenCalled()
  })

  test('dragging a value that was compiled in costs one more compile, and no more', () => {
    use({ shapes: [{ ...ball, radius: 0.5 }] })
    change({ shapes: [{ ...ball, radius: 0.6 }] })
    const links = watchLinks()
    const pictures = [0.7, 0.5, 0.9].map((radius) => change({ shapes: [{ ...ball, radius }] }))
    expect(links).not.toHaveBeenCalled()
    expect(difference(pictures[2], drawScene({ shapes: [{ ...ball, radius: 0.9 }] }, SMALL))).toBeLessThan(0.3)
  })

  test('a crowd grows and shrinks without a link, and draws as a fresh material does', () => {
    const crowd = (count) => ({
      shapes: [floor, { type: 'union', blend: 0.1, children: scatter(dice(1), count, () => ({ type: 'sphere' })) }],
    })
    use(crowd(20))
    const links = watchLinks()
    const pictures = [21, 300, 19].map((count) => change(crowd(count)))
    expect(links).not.toHaveBeenCalled()
    expect(pictures[1].pixels).toEqual(drawScene(crowd(300), SMALL).pixels)
  })
})

test('a moment gives the same pixels whatever was drawn before it', () => {
  use(orbit())
  for (const time of [1, 9, 3]) draw(material, { width: 100, height: 70, time })
  const frame = { width: 131, height: 77, time: 2 }
  expect(draw(material, frame).pixels).toEqual(drawScene(orbit(), frame).pixels)
})

test('disposal frees every program and texture', () => {
  const count = () => [renderer.info.programs.length, renderer.info.memory.textures]
  const before = count()
  use({ shapes: scatter(dice(1), 20, () => ({ type: 'sphere' })) })
  change({ shapes: [ball] })
  material.dispose()
  expect(count()).toEqual(before)
})

describe('light', () => {
  // Straight down at a floor, so the middle pixel has n = l = v.
  const fromAbove = (light, surface) => ({
    shapes: [{ ...floor, color: [0.5, 0.25, 0.1], specular: 0, ...surface }],
    camera: { position: [0, 3, 0], target: [0, 0, 0], fov: 1 },
    lights: [{ color: [1, 1, 1], ...light }],
    sky: { ambient: 0.1 },
  })
  const expectCentre = (picture, linear) =>
    pixelAt(picture, 32, 18)
      .slice(0, 3)
      .forEach((level, channel) => expect(Math.abs(level - toLevel(linear[channel]))).toBeLessThan(1.01))
  const lit = (share, extra = 0) => [0.5, 0.25, 0.1].map((albedo) => albedo * (0.1 + share) + extra)

  test.each([
    ['a sun at an angle', { type: 'directional', position: [0.6, 0.8, 0] }, {}, lit(0.8)],
    ['a lamp of range 7', { type: 'point', position: [0, 1, 0], range: 7 }, {}, lit(0.2857)],
    ['a lamp with coefficients', { type: 'point', position: [0, 2, 0], falloff: [1, 0.7, 1.8] }, {}, lit(0.1042)],
    ['a windowed lamp', { type: 'point', position: [0, 1, 0], falloff: 'windowed', range: 1.5 }, {}, lit(0.322)],
    [
      'Blinn-Phong',
      { type: 'directional', position: [0.6, 0.8, 0] },
      { specular: 0.5, shininess: 4 },
      lit(0.8, 0.5 * 0.81 * 0.8),
    ],
    [
      'Phong',
      { type: 'directional', position: [0.6, 0.8, 0] },
      { specular: 0.5, shininess: 4, highlight: 'phong' },
      lit(0.8, 0.5 * 0.4096 * 0.8),
    ],
    ['emission', { type: 'directional', intensity: 0 }, { emission: 0.2 }, lit(0, 0.2)],
  ])('%s', (_, light, surface, expected) => expectCentre(use(fromAbove(light, surface)), expected))

  test("a target gets unclamped linear light, and only the screen the renderer's tone mapping", () => {
    renderer.toneMapping = ACESFilmicToneMapping
    const onScreen = pixelAt(use(fromAbove({ type: 'directional', position: [0, 1, 0], intensity: 7.9 })), 32, 18)
    const target = new WebGLRenderTarget(8, 8, { type: FloatType })
    renderer.setRenderTarget(target)
    renderer.render(new Mesh(new PlaneGeometry(2, 2), material), new OrthographicCamera(-1, 1, 1, -1, 0, 1))
    const floats = new Float32Array(4)
    renderer.readRenderTargetPixels(target, 4, 4, 1, 1, floats)
    renderer.setRenderTarget(null)
    renderer.toneMapping = NoToneMapping
    target.dispose()
    ;[4, 2, 0.8].forEach((light, channel) => expect(floats[channel] / light).toBeCloseTo(1, 2))
    expect(Math.max(...onScreen.slice(0, 3))).toBeLessThan(255)
  })

  test('a flat sky is its CSS colour in every pixel', () => {
    expect(new Set(new Uint32Array(use({ shapes: [], sky: '#123456' }).pixels.buffer))).toEqual(new Set([0xff563412]))
  })

  test('colours mix across a blend', () => {
    const side = (x, color) => ({ type: 'sphere', position: [x, 0, 0], color })
    const picture = use({
      shapes: [{ type: 'union', blend: 0.6, specular: 0, children: [side(-0.5, 'red'), side(0.5, 'blue')] }],
      camera: { position: [0, 0, 4], target: [0, 0, 0] },
    })
    const [left, middle, right] = [22, 32, 42].map((x) => pixelAt(picture, x, 18))
    expect([left[2], right[0]]).toEqual([0, 0])
    expect(Math.min(middle[0], middle[2])).toBeGreaterThan(90)
  })
})

test('a silhouette covers each pixel by the share of it that lies inside', () => {
  const size = 96
  const scene = {
    shapes: [{ type: 'sphere', radius: 1 }],
    sky: 'transparent',
    camera: { position: [0, 0, 4], target: [0, 0, 0], fov: 40 },
  }
  const picture = drawScene(scene, { width: size, height: size })
  const radius = size / 2 / Math.sqrt(15) / Math.tan(Math.PI / 9)
  const errors = []
  for (let y = 0.5; y < size; y++) {
    for (let x = 0.5; x < size; x++) {
      const outside = Math.hypot(x - size / 2, y - size / 2) - radius
      if (Math.abs(outside) < 0.5) errors.push(pixelAt(picture, x, y)[3] / 255 - (0.5 - outside))
    }
  }
  // One sample a pixel would be out by 0.29.
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(0.11)
})

test('a ray that runs out of steps is never shaded as a hit', () => {
  const scene = {
    shapes: [{ ...floor, color: 'red' }],
    sky: 'blue',
    march: 'plain',
    camera: { position: [0, 1, 5], target: [0, 0.5, 0] },
  }
  const reds = (maxSteps) =>
    drawScene({ ...scene, maxSteps }, SMALL).pixels.filter((level, index) => index % 4 === 0 && level > 0).length
  expect(reds(1)).toBe(0)
  expect(reds(16)).toBeGreaterThan(0)
  expect(reds(16)).toBeLessThan(reds(128))
})

test.each([
  ['k = 0', { shapes: [floor, { type: 'union', blend: 0, children: [ball, ball] }] }],
  ['a radius near 0', { shapes: [floor, { ...ball, radius: 1e-9 }] }],
  ['a scale of 0', { shapes: [floor, { ...ball, scale: 0 }] }],
  [
    'a light on the surface',
    {
      shapes: [floor, ball],
      lights: [
        { type: 'point', position: [0, 1.1, 0] },
        { type: 'directional', position: [0, 0, 0] },
      ],
    },
  ],
  ['the camera inside a shape', { shapes: [floor, { ...ball, radius: 20 }] }],
  ['the camera at the centre of one', { shapes: [ball], camera: { position: ball.position, target: ball.position } }],
  ['the camera under the floor', { shapes: [floor], camera: { position: [0, -1, 4] } }],
  ['looking straight down', { shapes: [floor, ball], camera: { position: [0, 5, 0], target: [0, 0, 0] } }],
  ['an empty scene', { shapes: [], lights: [] }],
  [
    'empty groups',
    {
      shapes: [
        { type: 'union' },
        { type: 'repeat', children: [] },
        { type: 'subtract', children: [{ type: 'union' }, ball] },
      ],
    },
  ],
  [
    'a crowd in one place',
    { shapes: [floor, { type: 'union', blend: 0.1, children: Array.from({ length: 40 }, () => ball) }] },
  ],
])('no pixel is black with %s', (_, scene) => {
  const { pixels } = drawScene({ ...scene, occlusion: { strength: 0.5 } }, SMALL)
  const darkest = Math.min(
    ...Array.from({ length: pixels.length / 4 }, (_pixel, index) =>
      Math.max(...pixels.subarray(4 * index, 4 * index + 3)),
    ),
  )
  expect(darkest).toBeGreaterThan(10)
})

describe('mistakes', () => {
  test.each([
    [{ ...ball, radius: NaN }, 'shapes[0].radius: expected a number above 0, got NaN'],
    [
      { type: 'glsl', code: 'uniform vec3 a; float map(vec3 p) { return length(p + a); }', uniforms: { a: 1 } },
      "shapes[0].uniforms.a: expected a value for the shader's vec3",
    ],
    [
      { type: 'union', scale: 1e6, children: [{ ...ball, scale: 1e6 }] },
      'shapes[0].children[0].scale: expected scales that multiply',
    ],
    [{ type: 'blob' }, 'shapes[0].type: expected one of sphere'],
    [{ ...ball, color: 'reddish' }, 'shapes[0].color: expected a colour, got "reddish"'],
    [{ type: 'glsl', code: 'float sdf(vec3 p) { return 1.0; }' }, 'shapes[0].code: expected it to define'],
    [
      { type: 'glsl', code: 'float size = 1.0;\nfloat map(vec3 p) {\n  return sise;\n}' },
      "shapes[0].code, line 3: 'sise'",
    ],
  ])('%o is reported once, and the last good picture stays', (node, message) => {
    const good = use({ shapes: [ball] })
    change({ shapes: [node] })
    expect(change({ shapes: [node] }).pixels).toEqual(good.pixels)
    expect(material.onError.mock.calls).toMatchObject([[{ message: expect.stringContaining(message) }]])
    change({ shapes: [ball] })
    expect(material.error).toBeUndefined()
  })

  test('a function that goes wrong for a while is reported once', () => {
    const good = use({ shapes: [{ ...ball, radius: ({ time }) => 0.5 - time }] })
    for (const time of [1, 2]) expect(draw(material, { ...SMALL, time }).pixels).toEqual(good.pixels)
    expect(material.onError).toHaveBeenCalledOnce()
    expect(difference(draw(material, { ...SMALL, time: 0.3 }), good)).toBeGreaterThan(1)
  })

  test('a function that is wrong only at first is drawn once it is right', () => {
    use({ shapes: [{ ...ball, radius: ({ time }) => time }] })
    expect(material.onError).toHaveBeenCalledOnce()
    expect(draw(material, { ...SMALL, time: 0.5 }).pixels).toEqual(
      drawScene({ shapes: [{ ...ball, radius: () => 0.5 }] }, SMALL).pixels,
    )
  })
})

test('two glsl nodes may use the same names, with uniforms and albedos of their own', () => {
  const code =
    'uniform vec3 paint;\nfloat ball(vec3 p) { return rmSphere(p, 0.5); }\nfloat map(vec3 p) { return ball(p); }\nvec3 albedo(float id, vec3 p) { return paint; }'
  const node = (x, paint) => ({ type: 'glsl', code, position: [x, 0, 0], uniforms: { paint }, specular: 0 })
  const picture = use({
    shapes: [node(-0.8, 'red'), node(0.8, () => [0, 0, 1])],
    camera: { position: [0, 0, 4], target: [0, 0, 0] },
  })
  expect([22, 42].map((x) => pixelAt(picture, x, 18).map(Math.sign))).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ])
})

describe("a glsl node's array uniform", () => {
  const code =
    'uniform vec3 paints[3];\nfloat map(vec3 p) { return length(p) - 1.0; }\nvec3 albedo(float id, vec3 p) { return paints[0] + paints[2]; }'
  const painted = (paints) => ({ shapes: [{ type: 'glsl', code, uniforms: { paints }, specular: 0 }] })

  test.each([
    ['an empty list', [], [0, 0, 0]],
    ['fewer vectors than it holds', [new Vector3(0, 1, 0)], [0, 1, 0]],
    [
      'a list of lists',
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
      [1, 0, 1],
    ],
    ['a typed array', new Float32Array([0, 0, 1]), [0, 0, 1]],
  ])('takes %s', (_, paints, signs) => {
    expect(
      pixelAt(use(painted(paints)), 32, 18)
        .slice(0, 3)
        .map(Math.sign),
    ).toEqual(signs)
    expect(material.error).toBeUndefined()
  })

  test.each([[[1, 2]], [['red', 'green', 'blue']], [{}], [[[1, NaN, 0]]]])('refuses %j', (paints) => {
    use(painted(paints))
    expect(material.error.message).toContain("shapes[0].uniforms.paints: expected a value for the shader's vec3[]")
  })
})

test('a clone draws the same scene', () => {
  const picture = use({ shapes: [ball, floor] })
  material.dispose()
  material = material.clone()
  expect(draw(material, SMALL).pixels).toEqual(picture.pixels)
})

test('a sheet far thinner than a pixel is lit like a thick one', () => {
  const [thin, thick] = [1e-4, 0.2].map((depth) => {
    const sheet = { type: 'box', size: [2, 2, depth], position: [0, 0.6, 0], rotation: [-0.2, 0.3, 0], color: 'teal' }
    return pixelAt(drawScene({ shapes: [sheet] }, SMALL), 32, 18)[1]
  })
  expect(Math.abs(thin - thick)).toBeLessThan(4)
})

test('an edge that runs exactly through the corners of tiles stays sharp', () => {
  const picture = drawScene(
    {
      shapes: [{ ...floor, color: 'black', checker: 'white', specular: 0 }],
      camera: { position: [0.5, 3, 0], target: [0.5, 0, 0], fov: 8 },
    },
    { width: 32, height: 32 },
  )
  const [below, above] = [14, 17].map((y) => pixelAt(picture, 16, y)[0])
  expect(Math.abs(below - pixelAt(picture, 16, 4)[0])).toBeLessThan(3)
  expect(Math.abs(above - pixelAt(picture, 16, 27)[0])).toBeLessThan(3)
  expect(Math.abs(above - below)).toBeGreaterThan(150)
})

test.each([
  ['sampler3D', Data3DTexture],
  ['sampler2DArray', DataArrayTexture],
])('a glsl node may declare a %s, as in a ShaderMaterial', (type, Volume) => {
  const volume = Object.assign(new Volume(new Uint8Array([255, 0, 0, 0]), 1, 1, 1), { needsUpdate: true })
  const code = `uniform ${type} volume;\nfloat map(vec3 p) { return length(p) - texelFetch(volume, ivec3(0), 0).r; }`
  const picture = use({ shapes: [{ type: 'glsl', code, uniforms: { volume } }], view: 'silhouette' })
  expect(material.error).toBeUndefined()
  expect(pixelAt(picture, 32, 18)[0]).toBe(255)
})

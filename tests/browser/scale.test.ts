// The reference throughout is the same scene at its usual size, beside the origin.
import * as presets from 'raymarch-kit/presets'
import { Picker, RaymarchMaterial, RaymarchMesh } from 'raymarch-kit/three'
import { Group, OrthographicCamera, PerspectiveCamera } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { loaded } from '../support/baked.ts'
import { drawScene } from '../support/compare.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

const EYE = [2.2, 2, 4.6]
const TARGET = [0, 0.6, 0]
const FLOOR = { type: 'plane', color: '#ddd', checker: '#999' }
const BALL = { type: 'sphere', radius: 0.6, position: [-0.5, 0.6, 0.3], color: 'tomato' }
const BOX = { type: 'box', size: [0.9, 1.4, 0.9], position: [0.7, 0.7, -0.2], rotation: [0, 0.5, 0], color: 'teal' }
const NOTCH = { type: 'box', size: 0.6, position: [0.9, 1.2, 0.2] }
const STILL_LIFE = [FLOOR, BALL, { type: 'subtract', children: [BOX, NOTCH] }]
const BEADS = Array.from({ length: 40 }, (_, index) => ({
  type: 'sphere',
  radius: 0.15,
  position: [0.4 * (index % 8) - 1.4, 0.15 + 0.1 * (index % 3), 0.4 * (index >> 3) - 0.8],
}))
const CODE = 'float map(vec3 p) { return length(vec2(length(p.xz) - 0.9, p.y - 0.3)) - 0.3; }'
const SUBJECTS = {
  shapes: STILL_LIFE,
  'a crowd': [FLOOR, { type: 'union', blend: 0.1, children: BEADS }],
  'a glsl node': [FLOOR, { type: 'glsl', code: CODE }],
}

/** The scene, with its camera and lamps, scaled about the origin and then moved. */
function placed({ shapes, lamps = [], eye = EYE, target = TARGET, fov, ...rest }, scale = 1, position = [0, 0, 0]) {
  const place = (point) => point.map((part, axis) => scale * part + position[axis])
  return {
    shapes: [{ type: 'union', scale, position, children: shapes }],
    camera: { position: place(eye), target: place(target), fov },
    lights: [
      { type: 'directional' },
      ...lamps.map((lamp) => ({ type: 'point', ...lamp, position: place(lamp.position) })),
    ],
    ...rest,
  }
}

function materialOf(scene) {
  const material = new RaymarchMaterial(scene)
  material.onError = (error) => expect.soft(error).toBeUndefined()
  onTestFinished(() => material.dispose())
  return material
}

/** Draws each scene with one material, which compiles twice at most. */
function drawAll(scenes) {
  const material = materialOf(scenes[0])
  return scenes.map((scene) => draw(Object.assign(material, { scene })))
}

function expectAlike(scenes, levels = 1) {
  const [first, ...rest] = drawAll(scenes)
  for (const [index, picture] of rest.entries())
    expect.soft(difference(picture, first), `${index}`).toBeLessThan(levels)
}

/** The defaults of a scene of the usual size, spelt out. */
const withUsualLengths = (scene) => ({
  far: 100,
  ...scene,
  lights: scene.lights.map((light) => ({ range: light.type === 'point' ? 20 : 12, bias: 0.002, ...light })),
  occlusion: scene.occlusion !== false && { start: 0.08, spacing: 0.12, strength: 1.1, ...scene.occlusion },
})

describe('scale', () => {
  const SCALES = [1, 100, 1000, 0.01, 0.001]
  const atScales = (scene, scales = SCALES) => scales.map((scale) => placed(scene, scale))

  test.each(Object.entries(SUBJECTS))('%s looks the same at any size', (_name, shapes) => {
    expectAlike(atScales({ shapes }))
  })

  test('and nearly the same between powers of ten', () => {
    expectAlike(atScales({ shapes: STILL_LIFE }, [1, 30, 250, 0.004]), 10)
  })

  test('so do lamps, a glow, and occlusion of a given strength', () => {
    const lamps = [{ position: [-1, 2, 2] }, { position: [1.5, 0.5, 1], falloff: 'windowed' }]
    expectAlike(atScales({ shapes: STILL_LIFE, lamps, glow: {}, occlusion: { strength: 2 } }), 2)
  })

  test('so do glass, wax, metal and film', () => {
    const looks = [{ glass: 1 }, { translucency: 1 }, { metalness: 1 }, { iridescence: 1 }]
    const balls = looks.map((look, index) => ({ ...BALL, ...look, position: [1.2 * index - 1.8, 0.6, 0] }))
    expectAlike(atScales({ shapes: [FLOOR, ...balls], environment: 'studio' }, [1, 1000, 0.001]), 2)
  })

  test('a shape that moves in a large scene leaves no shade behind', () => {
    const ball = { ...BALL, position: ({ time }) => [time - 1, 0.6, 0] }
    const scene = { ...placed({ shapes: [FLOOR, ball], glow: {} }, 100), lights: [] }
    const material = materialOf(scene)
    const size = { width: 480, height: 270 }
    draw(material, size)
    expect(difference(draw(material, { ...size, time: 1 }), drawScene(scene, { ...size, time: 1 }))).toBeLessThan(0.05)
  })

  test('what the scene gives wins', () => {
    const given = (scale) => ({
      ...placed({ shapes: STILL_LIFE }, scale),
      far: 9 * scale,
      lights: [{ type: 'directional', range: 0.5 * scale, bias: 0.05 * scale }],
      occlusion: { start: 0.02 * scale, spacing: 0.3 * scale, strength: 0.5 / scale },
    })
    expectAlike([given(1), given(100)])
  })

  test('a small subject keeps its shadows through a long lens, and is not hazed', () => {
    const scene = placed({ shapes: STILL_LIFE, eye: [50, 36, 104], fov: 1.8 })
    expectAlike([withUsualLengths({ ...scene, far: 1e4 }), scene])
  })

  test.each([
    ['from 120 units', [0, 0, 120], [0, 0, 0], 2],
    ['far beyond the target', [0, 0, 400], [0, 0, 399], 8],
  ])('a subject shows %s', (_name, position, target, radius) => {
    const shapes = [{ type: 'sphere', radius, color: 'black', specular: 0, emission: [1, 0, 0] }]
    const [red, green] = pixelAt(drawScene({ shapes, camera: { position, target } }), 80, 45)
    expect(red).toBeGreaterThan(250)
    expect(green).toBeLessThan(10)
  })

  test.each([
    ['a close-up', { shapes: STILL_LIFE, eye: [0.3, 0.4, 1.4], target: [0.1, 0.3, 0.7] }],
    ['a target just ahead', { shapes: SUBJECTS['a glsl node'], eye: [0, 1, 4], target: [0, 0.9, 3] }],
    ['a far target', { shapes: STILL_LIFE, target: [-220, -140, -460] }],
    ['specks', { shapes: [FLOOR, { ...BALL, radius: 0.03 }] }],
    ['a huge ball as the ground', { shapes: [{ type: 'sphere', radius: 300, position: [0, -300, 0] }, BALL] }],
  ])('%s is no other scale', (_name, scene) => {
    expectAlike([withUsualLengths(placed(scene)), placed(scene)], 0.05)
  })

  test('a camera that backs far away sees no haze come and go, and never recompiles', () => {
    const away = (time) => 5 * 1.12 ** time
    const camera = {
      position: ({ time }) => [0, 0.6 + away(time), away(time)],
      fov: ({ time }) => (360 / Math.PI) * Math.atan(1.4 / away(time)),
    }
    const scene = { shapes: [{ type: 'plane', color: 'navy' }, BALL], camera, lights: [{ type: 'directional' }] }
    const [material, clear] = [scene, withUsualLengths({ ...scene, far: 1e5 })].map(materialOf)
    const shaders = new Set()
    for (let time = 0; time < 40; time++) {
      const options = { time, width: 48, height: 32 }
      expect.soft(difference(draw(material, options), draw(clear, options)), `${time}`).toBeLessThan(1)
      shaders.add(material.traceShader)
    }
    expect(shaders.size).toBe(1)
  })

  test('every preset keeps the usual lengths', async () => {
    const all = Object.entries(presets).filter(([, preset]) => preset.knobs)
    expect(all.length).toBeGreaterThan(15)
    for (const [name, preset] of all) {
      const material = materialOf(preset())
      await loaded(material)
      for (const time of [0, 3, 10, 40]) {
        // Nothing is drawn, so nothing has to compile.
        material.scene = preset()
        material.update({ time, pointer: [Math.sin(time), Math.cos(time)], scroll: 0 }, renderer)
        expect
          .soft(material.shaders.latest.live.bindings.scale, name)
          .toMatchObject({ unit: 1, depth: 1, origin: [0, 0, 0] })
      }
    }
  })
})

describe('far from the origin', () => {
  const PLACES = [
    [0, 0, 0],
    [10_000.3, 0, -10_000],
    [-500_000, 200_000.7, 500_000],
  ]
  const atPlaces = (scene, scale = 1) => PLACES.map((position) => placed(scene, scale, position))

  test.each(Object.entries(SUBJECTS))('%s looks the same', (_name, shapes) => {
    expectAlike(atPlaces({ shapes, lamps: [{ position: [-1, 2, 2] }] }))
  })

  test('so does a tiny scene, and one through a long lens', () => {
    expectAlike(atPlaces({ shapes: STILL_LIFE }, 0.01))
    expectAlike(atPlaces({ shapes: STILL_LIFE, eye: [500, 360, 1040], fov: 0.18 }))
  })

  test('a camera flies on and on over an endless repeat and a tilted floor', () => {
    const children = [{ type: 'sphere', radius: 0.4, position: [0.2, 0.4, 0] }]
    const field = { type: 'repeat', spacing: [2, 0, 2], wave: [0, 0.3, 0], waveStep: [Math.PI / 2, 0, 0], children }
    const along =
      ([x, y, z]) =>
      ({ time }) => [x + time * Math.cos(0.1), y + time * Math.sin(0.1), z]
    const material = materialOf({
      shapes: [{ type: 'union', rotation: [0, 0, 0.1], children: [FLOOR, field] }],
      camera: { position: along(EYE), target: along(TARGET) },
      far: 30,
    })
    // The wave repeats every 8 units.
    const [start, ...later] = [0, 400, 10_000, 800_000].map((time) => ({
      ...draw(material, { time }),
      shader: material.traceShader,
    }))
    for (const picture of later) expect.soft(difference(picture, start)).toBeLessThan(1)
    expect(new Set(later.map(({ shader }) => shader)).size).toBe(1)
  })

  test("a repeat's random copies stay as they are", () => {
    const children = [{ type: 'sphere', radius: 0.4 }]
    const field = { type: 'repeat', jitter: 0.4, shrink: 0.5, position: [-301, 0.5, 77], children }
    expectAlike(atPlaces({ shapes: [field], far: 20 }))
  })

  test('a gradient and noise stay where they are in the world', () => {
    const paint = {
      color: 'red',
      blendColor: 'blue',
      noise: 1,
      gradient: [0.1, 0, 0],
      gradientOffset: -20,
      specular: 0,
    }
    const above = (x) => ({ shapes: [{ type: 'plane', ...paint }], camera: { position: [x, 5, 0], target: [x, 0, 0] } })
    // The origin starts to follow at 200, and moves on at 216.
    expectAlike([above(199.999), above(200.001)])
    expectAlike([above(215.999), above(216.001)])
  })

  test('a pick is in the world', async () => {
    const position = [500_000, 0, -300_000]
    const material = materialOf(
      placed({ shapes: [{ type: 'sphere', radius: 1 }], eye: [0, 0, 5], target: [0, 0, 0] }, 1, position),
    )
    material.picker = new Picker()
    draw(material)
    const { point, normal } = await material.pick(renderer, [0, 0])
    expect(point.distanceTo({ x: 500_000, y: 0, z: -299_999 })).toBeLessThan(0.005)
    expect(normal.z).toBeGreaterThan(0.999)
  })
})

describe('among meshes', () => {
  function shoot(mesh, camera, scale, position) {
    const parent = new Group().add(mesh)
    parent.scale.setScalar(scale)
    parent.position.fromArray(position)
    parent.updateMatrixWorld()
    parent.localToWorld(camera.position.fromArray(EYE))
    camera.lookAt(parent.localToWorld(camera.position.clone().fromArray(TARGET)))
    const [width, height] = [160, 90]
    renderer.setSize(width, height, false)
    renderer.render(parent, camera)
    const gl = renderer.getContext()
    const pixels = new Uint8Array(4 * width * height)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
    return { width, height, pixels }
  }

  test.each([
    ['perspective', (scale) => new PerspectiveCamera(40, 16 / 9, 0.1 * scale, 30 * scale)],
    ['orthographic', (scale) => new OrthographicCamera(...[-3.2, 3.2, 1.8, -1.8, 0.1, 30].map((side) => side * scale))],
  ])('a scaled or distant parent changes nothing: %s', (_name, cameraFor) => {
    const mesh = new RaymarchMesh({ shapes: STILL_LIFE })
    onTestFinished(() => mesh.dispose())
    const usual = shoot(mesh, cameraFor(1), 1, [0, 0, 0])
    for (const [scale, position] of [
      [100, [0, 0, 0]],
      [0.001, [0, 0, 0]],
      [0.001, [5, 0, 0]],
      [1, [500_000, 0, 10_000]],
    ]) {
      expect
        .soft(difference(shoot(mesh, cameraFor(scale), scale, position), usual), String([scale, position]))
        .toBeLessThan(1)
    }
    mesh.material.scene = { shapes: placed({ shapes: STILL_LIFE }, 100).shapes }
    mesh.scale.setScalar(0.01)
    expect(difference(shoot(mesh, cameraFor(100), 100, [0, 0, 0]), usual), 'large shapes').toBeLessThan(1)
  })
})

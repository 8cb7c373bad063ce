// The reference throughout is three's own drawing of a mesh of the same shape.
import * as THREE from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { difference, pixelAt } from '../../../../tests/support/stage.ts'
import { RaymarchMesh } from './RaymarchMesh.ts'

const [WIDTH, HEIGHT] = [96, 64]
const flat = (color) => new THREE.MeshBasicMaterial({ color })
/** Lit by nothing but itself, a shape looks like a mesh with a basic material. */
const glowing = (shapes) => ({ shapes, lights: [], sky: { ambient: 0 }, occlusion: false })
const BALL = { type: 'sphere', radius: 1, position: [0.3, 0, 0], color: 'black', emission: [1, 0, 0] }

function createRenderer(options = {}) {
  const renderer = new THREE.WebGLRenderer(options)
  renderer.setSize(WIDTH, HEIGHT, false)
  return renderer
}
const plainRenderer = createRenderer()

function shoot(objects, camera, renderer = plainRenderer, fields = {}) {
  renderer.render(
    Object.assign(new THREE.Scene(), { background: new THREE.Color('blue') }, fields).add(...objects),
    camera,
  )
  const gl = renderer.getContext()
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT)
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
  return { width: WIDTH, height: HEIGHT, pixels }
}

function raymarched(scene) {
  const mesh = new RaymarchMesh(scene)
  mesh.material.onError = (error) => expect.soft(error).toBeUndefined()
  onTestFinished(() => mesh.dispose())
  return mesh
}

const ballMesh = () => new THREE.Mesh(new THREE.SphereGeometry(1, 96, 48).translate(0.3, 0, 0), flat('red'))
/** It passes through the ball, so each hides part of the other. */
const blade = () => new THREE.Mesh(new THREE.BoxGeometry(4, 0.9, 0.1).rotateY(0.7), flat('lime'))

function aimed(camera, change = () => {}) {
  camera.position.set(1, 1.5, 4)
  camera.lookAt(0, 0, 0)
  change(camera)
  camera.updateProjectionMatrix()
  return camera
}
const perspective = (change) => aimed(new THREE.PerspectiveCamera(40, WIDTH / HEIGHT, 0.1, 1000), change)
const orthographic = (change) => aimed(new THREE.OrthographicCamera(-2.4, 2.4, 1.6, -1.6, 0.1, 1000), change)
const offset = (camera) => camera.setViewOffset(144, 96, 40, 8, WIDTH, HEIGHT)

/** Pixels that differ by more than a smoothed edge can. */
const wrongPixels = (a, b) =>
  a.pixels.filter((level, at) => at % 4 === 0 && Math.abs(level - b.pixels[at]) > 215).length
const redPixels = ({ pixels }) => pixels.filter((level, at) => at % 4 === 0 && level > 128).length

// Shared, so that it compiles once. A plane that cuts it at a shallow angle magnifies the threshold, so that is small.
const sharedBall = new RaymarchMesh({ ...glowing([BALL]), hitThreshold: 0.02 })

function unlikeMesh(camera, renderer, ball = sharedBall, place = (object) => object) {
  const expected = shoot([place(ballMesh()), blade()], camera, renderer)
  const seen = shoot([place(ball), blade()], camera, renderer)
  expect(redPixels(expected)).toBeGreaterThan(150)
  return wrongPixels(seen, expected)
}

test.each([
  ['perspective', perspective()],
  ['a view offset', perspective(offset)],
  [
    'zoom, film offset and roll',
    perspective((camera) => Object.assign(camera, { zoom: 1.3, filmOffset: 3 }).rotateZ(1)),
  ],
  ['a stretched picture', perspective((camera) => (camera.aspect = 1))],
  ['a long lens from afar', perspective((camera) => Object.assign(camera, { fov: 0.6 }).position.multiplyScalar(70))],
  ['a far plane through the ball', perspective((camera) => (camera.far = 3.7))],
  ['a near plane through the ball', perspective((camera) => (camera.near = 3.5))],
  ['orthographic', orthographic()],
  ['orthographic with a view offset', orthographic(offset)],
  ['orthographic from within', orthographic((camera) => Object.assign(camera, { near: -1000 }).position.setScalar(0))],
  ["the negative field of view of a CubeCamera's faces", perspective((camera) => (camera.fov = -40))],
])('shapes and meshes hide each other: %s', (_name, camera) => expect(unlikeMesh(camera)).toBeLessThan(8))

test('a camera with y down sees it upside down', () => {
  const camera = orthographic((lens) => Object.assign(lens, { top: -1.6, bottom: 1.6 }).translateY(0.5))
  expect(wrongPixels(shoot([sharedBall], camera), shoot([ballMesh()], camera))).toBeLessThan(8)
})

test.each(['logarithmicDepthBuffer', 'reversedDepthBuffer'])('and with a %s', (option) => {
  const renderer = createRenderer({ [option]: true })
  onTestFinished(() => renderer.dispose())
  expect(unlikeMesh(perspective(), renderer, raymarched(glowing([BALL])))).toBeLessThan(8)
})

test('it follows its ancestors, and an error keeps its path', () => {
  const place = (object) => {
    const group = new THREE.Group().add(object)
    group.position.set(-0.5, 0.2, 0.3)
    group.rotation.set(0.3, 1, 0.4)
    group.scale.set(1.3, 0.7, 0.8)
    return group
  }
  expect(unlikeMesh(perspective(), plainRenderer, raymarched(glowing([BALL])), place)).toBeLessThan(8)
  const mesh = raymarched({ shapes: [{ type: 'sphere', radius: -1 }] })
  mesh.material.onError = vi.fn()
  shoot([place(mesh)], perspective())
  expect(mesh.material.error.message).toMatch(/^shapes\[0\]\.radius/)
})

test('an endless floor is solid out to the far plane, and a mesh sinks into it', () => {
  const floor = raymarched(glowing([{ ...BALL, type: 'plane', radius: undefined, position: [0, -0.2, 0] }]))
  const floorMesh = new THREE.Mesh(
    new THREE.PlaneGeometry(400, 400, 40, 40).rotateX(-Math.PI / 2).translate(0, -0.2, 0),
    flat('red'),
  )
  for (const camera of [perspective((lens) => (lens.far = 60)), orthographic((lens) => (lens.near = -20))]) {
    const seen = shoot([floor, blade()], camera)
    expect(redPixels(seen)).toBeGreaterThan(3000)
    expect(difference(seen, shoot([floorMesh, blade()], camera))).toBeLessThan(8)
  }
})

test('a shape that is nearer than the near plane hides nothing', () => {
  const camera = perspective((lens) => (lens.near = 2))
  const inTheWay = { type: 'sphere', radius: 0.3, position: camera.position.clone().multiplyScalar(0.8).toArray() }
  expect(unlikeMesh(camera, plainRenderer, raymarched(glowing([BALL, inTheWay])))).toBeLessThan(8)
})

test('edges are smoothed over a mesh', () => {
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(40, 40).translate(0, 0, -3), flat('lime'))
  const { pixels } = shoot([raymarched(glowing([BALL])), wall], perspective())
  const mixed = pixels.filter((red, at) => at % 4 === 0 && red > 25 && red < 230 && pixels[at + 1] > 25)
  // The outline is about 130 pixels long, and the sky behind the wall shows nowhere along it.
  expect(mixed.length).toBeGreaterThan(70)
  expect(Math.max(...pixels.filter((_, at) => at % 4 === 2))).toBeLessThan(3)
})

test("its colours are a mesh's: tone mapped on the screen, and linear and unclamped in a target", () => {
  const light = [2, 0.5, 0.1]
  const objects = [raymarched(glowing([{ ...BALL, emission: light }])), ballMesh()]
  objects[1].material.color.setRGB(...light)
  plainRenderer.toneMapping = THREE.ACESFilmicToneMapping
  onTestFinished(() => void (plainRenderer.toneMapping = THREE.NoToneMapping))
  const [seen, expected] = objects.map((object) => pixelAt(shoot([object], perspective()), 52, 32))
  seen.forEach((level, channel) => expect(Math.abs(level - expected[channel])).toBeLessThanOrEqual(2))

  const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { type: THREE.FloatType })
  const stored = new Float32Array(4)
  plainRenderer.setRenderTarget(target)
  plainRenderer.render(objects[0], perspective())
  plainRenderer.setRenderTarget(null)
  plainRenderer.readRenderTargetPixels(target, 52, 32, 1, 1, stored)
  light.forEach((level, channel) => expect(stored[channel]).toBeCloseTo(level, 2))
})

test("the host's lit meshes are unharmed, and its glass shows the shapes without compiling again", () => {
  plainRenderer.toneMapping = THREE.ACESFilmicToneMapping
  onTestFinished(() => void (plainRenderer.toneMapping = THREE.NoToneMapping))
  const sun = new THREE.DirectionalLight('white', 3)
  const lit = new THREE.Mesh(new THREE.SphereGeometry(1), new THREE.MeshLambertMaterial({ transparent: true }))
  const unseen = raymarched({ shapes: [{ type: 'sphere', radius: 0.2 }] })
  expect(difference(shoot([sun, lit, unseen], perspective()), shoot([sun, lit], perspective()))).toBeLessThan(0.1)

  const pane = new THREE.PlaneGeometry(9, 9).translate(0, 0, 1.5)
  const objects = [
    raymarched(glowing([BALL])),
    new THREE.Mesh(pane, new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0 })),
  ]
  shoot(objects, perspective())
  shoot(objects, perspective())
  const links = vi.spyOn(plainRenderer.getContext(), 'linkProgram')
  expect(redPixels(shoot(objects, perspective()))).toBeGreaterThan(1000)
  expect(links).not.toHaveBeenCalled()
})

test('a pass that paints everything in one colour sees nothing of it, and a still scene is traced once', () => {
  const [mesh, camera] = [raymarched(glowing([BALL])), perspective()]
  expect(redPixels(shoot([mesh], camera, plainRenderer, { overrideMaterial: flat('red') }))).toBe(0)
  const first = shoot([mesh], camera)
  shoot([mesh], camera)
  expect(difference(shoot([mesh], camera), first)).toBe(0)
  expect(plainRenderer.info.render.calls).toBe(1)
  camera.position.x++
  expect(difference(shoot([mesh], camera), first)).toBeGreaterThan(10)
})

test('a mirroring ancestor mirrors it', () => {
  const place = (object) => {
    const group = new THREE.Group().add(object)
    group.scale.x = -1
    return group
  }
  expect(unlikeMesh(perspective(), plainRenderer, raymarched(glowing([BALL])), place)).toBeLessThan(8)
})

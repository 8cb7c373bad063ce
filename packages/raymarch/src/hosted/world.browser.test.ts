// Shapes in a host's light. The reference throughout is three's own drawing of a mesh of the same shape.
import * as THREE from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { colouredRoom } from '../../../../tests/support/environments.ts'
import { difference, pixelAt } from '../../../../tests/support/stage.ts'
import { RaymarchMesh } from './RaymarchMesh.ts'

const [WIDTH, HEIGHT] = [96, 96]
const renderer = new THREE.WebGLRenderer()
renderer.setSize(WIDTH, HEIGHT, false)
renderer.shadowMap.enabled = true

function cameraAt(position, fov) {
  const camera = new THREE.PerspectiveCamera(fov, WIDTH / HEIGHT, 0.1, 100)
  camera.position.set(...position)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  return camera
}
const near = cameraAt([0.6, 1, 4], 31)
const above = cameraAt([0, 6, 5], 45)

function shoot(objects, camera, fields = {}, by = renderer) {
  by.render(Object.assign(new THREE.Scene(), fields).add(...objects), camera)
  const gl = by.getContext()
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT)
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
  expect(gl.getError()).toBe(0)
  return { width: WIDTH, height: HEIGHT, pixels }
}

function raymarched(shapes, fields = {}) {
  const mesh = new RaymarchMesh({ shapes, occlusion: false, ...fields })
  mesh.material.onError = (error) => expect.soft(error).toBeUndefined()
  onTestFinished(() => mesh.dispose())
  return mesh
}

function placed(object, position, fields = {}) {
  object.position.set(...position)
  return Object.assign(object, fields)
}

/** The error in levels over the ball alone, but for its outline, which only the shape smooths. */
function errorOnBall(a, b) {
  const onBall = ({ pixels }) => ({
    pixels: pixels.filter((_, at) => Math.hypot(((at >> 2) % WIDTH) - 47.5, Math.floor(at / 4 / WIDTH) - 47.5) < 41),
  })
  return difference(onBall(a), onBall(b))
}

const ballGeometry = new THREE.SphereGeometry(1, 128, 64)
// The frame that three makes up for a mesh with no tangents is not of unit length, which skews its brushing.
ballGeometry.computeTangents()
const COLOR = '#d9a066'
const LIGHTS = {
  directional: placed(new THREE.DirectionalLight('#ffeedd', 2.5), [-2, 3, 2]),
  point: placed(new THREE.PointLight('#ddeeff', 25, 9), [2, 1, 3]),
  spot: placed(new THREE.SpotLight('white', 40, 0, 0.2, 0.5, 1.7), [-1, 3, 3]),
  hemisphere: placed(new THREE.HemisphereLight('#bbddff', '#553311', 2.5), [0.3, 1, 0]),
  ambient: new THREE.AmbientLight('#ffddff', 2),
}
const room = new THREE.PMREMGenerator(renderer).fromEquirectangular(colouredRoom()).texture

/** Each kind of light by itself, and then an environment. The others are turned down, so that one shader serves. */
function* lightings() {
  const [lights, environmentRotation] = [Object.values(LIGHTS), new THREE.Euler(0.3, 1, 0)]
  const intensities = lights.map(({ intensity }) => intensity)
  for (const name of [...Object.keys(LIGHTS), 'environment']) {
    lights.forEach((light, index) => (light.intensity = light === LIGHTS[name] ? intensities[index] : 0))
    const fields = { environment: room, environmentRotation, environmentIntensity: name === 'environment' ? 0.8 : 0 }
    yield { name, picture: (ball, fog = null) => shoot([ball, ...lights], near, { ...fields, fog }) }
  }
  lights.forEach((light, index) => (light.intensity = intensities[index]))
}

function expectTwins(material, cases) {
  const twin = new THREE.Mesh(ballGeometry, material)
  const live = Object.fromEntries(Object.keys(cases[0]).map((name) => [name, () => material[name]]))
  const ball = raymarched([{ type: 'sphere', radius: 1, color: COLOR, ...live }])
  const errors = []
  for (const { name, picture } of lightings()) {
    for (const values of cases) {
      Object.assign(material, values)
      const expected = picture(twin)
      expect(Math.max(...expected.pixels.filter((_, at) => at % 4 < 3))).toBeGreaterThan(40)
      errors.push({ name, ...values, error: errorOnBall(picture(ball), expected) })
    }
  }
  expect(errors.filter(({ error }) => !(error < 4))).toEqual([])
}

test('a ball is within four levels of its standard twin, at every roughness and metalness, in every light', () => {
  const cases = [0.1, 0.3, 0.6, 1].flatMap((roughness) => [0, 0.5, 1].map((metalness) => ({ roughness, metalness })))
  expectTwins(new THREE.MeshStandardMaterial({ color: COLOR }), cases)
})

test('and of its physical twin, varnished and brushed', () => {
  expectTwins(new THREE.MeshPhysicalMaterial({ color: COLOR }), [
    { roughness: 0.7, metalness: 0, clearcoat: 1, anisotropy: 0.001 },
    { roughness: 0.3, metalness: 1, clearcoat: 0.001, anisotropy: 0.7 },
  ])
})

test('paint with no roughness takes the same light as a Lambert material, and the same fog', () => {
  const twin = new THREE.Mesh(ballGeometry, new THREE.MeshLambertMaterial({ color: COLOR }))
  const ball = raymarched([{ type: 'sphere', radius: 1, color: COLOR, specular: 0 }])
  const fogs = [new THREE.Fog('#4488cc', 2.5, 4.5), new THREE.FogExp2('#cc8844', 0.25), null]
  for (const { name, picture } of lightings()) {
    // The first frame in each light is traced, and the others show the kept picture.
    for (const fog of fogs) expect.soft(errorOnBall(picture(ball, fog), picture(twin, fog)), name).toBeLessThan(1.5)
  }
})

test("the default sun shines only in a host with no light, and `lights: []` takes nothing of the host's", () => {
  const ball = raymarched([{ type: 'sphere', radius: 1, color: 'white' }], { sky: { ambient: 0 } })
  const middle = (objects, fields) => pixelAt(shoot([ball, ...objects], near, fields), 48, 48).slice(0, 3)
  const red = new THREE.AmbientLight('red', Math.PI)
  expect(Math.min(...middle([]))).toBeGreaterThan(150)
  expect(middle([red])).toEqual([255, 0, 0])
  ball.material.scene = { ...ball.material.scene, lights: [] }
  expect(middle([red], { fog: new THREE.Fog('blue', 0, 1), environment: room })).toEqual([0, 0, 0])
})

test('it takes eight lights, and says so once if there are more', () => {
  const ball = raymarched([{ type: 'sphere', radius: 1, color: 'white', specular: 0 }])
  ball.material.onError = vi.fn()
  const lamps = Array.from({ length: 9 }, () => placed(new THREE.DirectionalLight('white', Math.PI / 16), [0.6, 1, 4]))
  // Half of the light is 188 levels.
  for (let frame = 0; frame < 2; frame++)
    expect(pixelAt(shoot([ball, ...lamps], near), 48, 48)[0]).toBeCloseTo(188, -0.5)
  expect(ball.material.onError.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringMatching(/^lights: .* 9 .* first 8/) })],
  ])
})

const SHADOWS = { castShadow: true, receiveShadow: true }
const matte = new THREE.MeshLambertMaterial()
const floor = placed(new THREE.Mesh(new THREE.PlaneGeometry(14, 14).rotateX(-Math.PI / 2), matte), [0, -1, 0], SHADOWS)
const casting = () => [
  placed(new THREE.DirectionalLight('red', 3), [-3, 5, 1], { castShadow: true }),
  placed(new THREE.PointLight('lime', 50), [2, 3.5, -1], { castShadow: true }),
  placed(new THREE.SpotLight('blue', 90), [1, 5, 2], { castShadow: true }),
]
/** Of the pixels, the share that differ by more than a shadow's or a shape's smoothed edge does, in each colour. */
const wrongShares = (a, b) =>
  [0, 1, 2].map(
    (channel) =>
      a.pixels.filter((level, at) => at % 4 === channel && Math.abs(level - b.pixels[at]) > 110).length /
      (WIDTH * HEIGHT),
  )

test.each([
  ['filtered', THREE.PCFShadowMap],
  ['blurred', THREE.VSMShadowMap],
])('shadows go both ways for each kind of light, in %s maps, and follow what moves', (_name, type) => {
  renderer.shadowMap.type = type
  onTestFinished(() => void (renderer.shadowMap.type = THREE.PCFShadowMap))
  // three has no blurred map for a point light.
  const lights = casting().filter((light) => type !== THREE.VSMShadowMap || !light.isPointLight)
  const bias = type === THREE.VSMShadowMap ? -0.001 : 0
  for (const { shadow } of lights) Object.assign(shadow, { bias }).mapSize.setScalar(256)
  const bar = placed(new THREE.Mesh(new THREE.BoxGeometry(3, 0.05, 0.7), matte), [0, 1.8, 0.2], SHADOWS)
  const twin = Object.assign(new THREE.Mesh(ballGeometry, matte), SHADOWS)
  const ball = raymarched([{ type: 'sphere', radius: 1, color: 'white', specular: 0, position: twin.position }])
  const picture = (object) => shoot([object, bar, floor, ...lights], above)
  const expectTwin = (flags) => {
    const [seen, expected] = [ball, twin].map((object) => picture(Object.assign(object, flags)))
    expect.soft(Math.max(...wrongShares(seen, expected)), JSON.stringify(flags)).toBeLessThan(0.002)
    return expected
  }
  const shaded = expectTwin(SHADOWS)
  bar.position.z -= 0.6
  expectTwin(SHADOWS)
  twin.position.x += 0.5
  expectTwin(SHADOWS)
  if (type === THREE.VSMShadowMap) return

  twin.position.x = 0
  bar.position.z += 0.6
  for (const without of [
    { ...SHADOWS, castShadow: false },
    { ...SHADOWS, receiveShadow: false },
  ])
    expect(Math.min(...wrongShares(expectTwin(without), shaded))).toBeGreaterThan(0.004)
})

test('a shadow follows a blend, and a still scene with shadows is traced once', () => {
  const [sun] = casting()
  sun.position.set(0, 5, 0)
  const balls = [-0.8, 0.8].map((x) => ({ type: 'sphere', radius: 0.6, position: [x, 1, 0] }))
  let blend = 0
  const pair = Object.assign(raymarched([{ type: 'union', blend: () => blend, children: balls }]), SHADOWS)
  const between = new THREE.Vector3(0, -1, 0).project(above)
  const lightBetween = () => pixelAt(shoot([pair, floor, sun], above), 48, 48 * (1 + between.y))[0]
  expect(lightBetween()).toBeGreaterThan(200)
  blend = 1.5
  expect(lightBetween()).toBe(0)
  lightBetween()
  renderer.info.autoReset = false
  onTestFinished(() => void (renderer.info.autoReset = true))
  renderer.info.reset()
  lightBetween()
  // Each of the two, into the map and onto the screen.
  expect(renderer.info.render.calls).toBe(4)
})

test('passes for normals and depth see the shapes and their planes as meshes', () => {
  const shapes = raymarched([
    { type: 'sphere', radius: 1 },
    { type: 'plane', position: [0, -1, 0] },
  ])
  const camera = Object.assign(cameraAt([2, 3, 2], 40), { near: 2, far: 8, aspect: 1.4 })
  camera.updateProjectionMatrix()
  for (const overrideMaterial of [new THREE.MeshNormalMaterial(), new THREE.MeshDepthMaterial()]) {
    const expected = shoot([new THREE.Mesh(ballGeometry), floor], camera, { overrideMaterial })
    expect(difference(expected, shoot([floor], camera, { overrideMaterial }))).toBeGreaterThan(20)
    const seen = shoot([shapes], camera, { overrideMaterial })
    const wrong = seen.pixels.filter((level, at) => Math.abs(level - expected.pixels[at]) > 6)
    expect.soft(wrong.length).toBeLessThan(100)
  }
})

test("no line of a plane's colour shows where a mesh stands between it and a shape", () => {
  const glowing = (emission) => ({ color: 'black', emission })
  const shapes = raymarched(
    [
      { type: 'sphere', radius: 1, ...glowing([1, 0, 0]) },
      { type: 'plane', position: [0, -3, 0], ...glowing([0, 0, 1]) },
    ],
    { lights: [], sky: { ambient: 0 } },
  )
  const sheet = placed(new THREE.Mesh(floor.geometry, new THREE.MeshBasicMaterial({ color: 'lime' })), [0, -2, 0])
  const camera = cameraAt([0, 6, 1], 30)
  const mixed = ({ pixels }, other) =>
    pixels.filter((red, at) => at % 4 === 0 && red > 25 && pixels[at + other] > 25).length
  const seen = shoot([shapes, sheet], camera)
  expect(Math.max(...seen.pixels.filter((_, at) => at % 4 === 2))).toBeLessThan(3)
  // The outline is about 190 pixels long, and is smoothed over whichever lies behind it.
  expect(mixed(seen, 1)).toBeGreaterThan(100)
  expect(mixed(shoot([shapes], camera), 2)).toBeGreaterThan(100)
})

test('a smoothed edge leaves no halo against a transparent floor behind it', () => {
  const multisampled = new THREE.WebGLRenderer({ antialias: true, alpha: true })
  multisampled.setSize(WIDTH, HEIGHT, false)
  const ball = raymarched([{ type: 'sphere', radius: 1, color: 'black', specular: 0, emission: [1, 0, 0] }], {
    lights: [],
  })
  const black = new THREE.MeshBasicMaterial({ color: 'black', transparent: true })
  const shadow = placed(new THREE.Mesh(floor.geometry, black), [0, -2, 0])
  const camera = cameraAt([0, 6, 1], 30)
  const { pixels } = shoot([ball, shadow], camera, { background: new THREE.Color('lime') }, multisampled)
  expect(Math.max(...pixels.filter((_, at) => at % 4 === 1))).toBeLessThan(3)
  expect(pixels.filter((red, at) => at % 4 === 0 && red > 25 && red < 230).length).toBeGreaterThan(100)
  // A pixel has four samples, so its share may be off by a quarter.
  const [bare, blended] = [shoot([ball], camera, {}, multisampled), shoot([ball], camera)]
  expect(Math.max(...bare.pixels.map((red, at) => (at % 4 ? 0 : Math.abs(red - blended.pixels[at]))))).toBeLessThan(70)
})

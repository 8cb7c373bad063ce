// `extrude`, `lathe` and `model` as bare nodes: their distances, their shared textures, and where they work.
import { Camera, Lathe, Model, RaymarchCanvas } from 'raymarch-kit'
import { toGeometry } from 'raymarch-kit/export'
import { Picker, RaymarchMaterial } from 'raymarch-kit/three'
import { BoxGeometry, SphereGeometry, TorusGeometry, Vector2 } from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BAKED, loaded } from '../support/baked.ts'
import { sampleField } from '../support/field.ts'
import { GltfWriter } from '../support/gltf.ts'
import { volumeOf } from '../support/mesh.ts'
import { frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { dice } from '../support/random.ts'
import { expectSafe } from '../support/safe-field.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

/** A unit is 30 pixels of a picture of 160 × 90. */
const CAMERA = { position: [0, 0, 40], target: [0, 0, 0], orthographic: true, fov: 4.295 }
const FLAT = { view: 'silhouette', camera: CAMERA }
const LIT = { camera: CAMERA, sky: { top: '#fff', horizon: '#fff', ambient: 1, transparent: true }, lights: [] }
const BALL = new SphereGeometry(3, 24, 16)
const CAN = [
  [0, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 0.5],
]
const at = (picture, x, y) => pixelAt(picture, 80 + 30 * x, 45 + 30 * y)

async function show(shapes, settings = FLAT) {
  const material = Object.assign(new RaymarchMaterial({ shapes, ...settings }), { onError: vi.fn() })
  onTestFinished(() => material.dispose())
  await loaded(material)
  return material
}

async function replace(material, shapes) {
  material.scene = { ...material.scene, shapes }
  await loaded(material)
  return draw(material)
}

function boxFile() {
  const file = new GltfWriter()
  return file.glb({ nodes: [{ mesh: 0 }], meshes: [{ primitives: [file.primitive(new BoxGeometry(80, 40, 40))] }] })
}

const toRectangle = (x, y, halfX, halfY) => {
  const [outX, outY] = [Math.abs(x) - halfX, Math.abs(y) - halfY]
  return Math.hypot(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0)
}

test('a bare node fetches its code, and is loading until it is drawn', async () => {
  const material = new RaymarchMaterial({ shapes: [{ type: 'extrude', path: 'M0 0H1L0-1Z', height: 2 }], ...FLAT })
  onTestFinished(() => material.dispose())
  draw(material)
  expect(material.isLoading).toBe(true)
  await loaded(material)
  const picture = draw(material)
  // A path's y points down.
  expect([at(picture, -0.7, 0.5)[0], at(picture, 0.5, -0.7)[0], at(picture, 0.5, 0.5)[0]]).toEqual([255, 255, 0])
  expect(material.isVolatile).toBe(false)
})

describe('distances', () => {
  const ring = Array.from({ length: 256 }, (_, index) =>
    new Vector2(0.25, 0).rotateAround(new Vector2(), (index * Math.PI) / 128).add(new Vector2(0.6, 0.3)),
  )
  test.for([
    [
      'a path',
      { type: 'extrude', path: 'M10 10h400v200h-400z', width: 2, depth: 0.4, round: 0 },
      0.004,
      ([x, y, z]) => toRectangle(toRectangle(x, y, 1, 0.5) + 9, z, 9, 0.2),
    ],
    [
      'a lathe that meets its axis',
      { type: 'lathe', points: CAN },
      0.003,
      ([x, y, z]) => toRectangle(Math.hypot(x, z), y, 0.5, 0.5),
    ],
    [
      'a lathe of Vector2s',
      { type: 'lathe', points: ring },
      0.003,
      ([x, y, z]) => Math.hypot(Math.hypot(x, z) - 0.6, y - 0.3) - 0.25,
    ],
    [
      'a fitted lathe',
      { type: 'lathe', path: 'M0 100a50 50 0 0 1 0 100z', height: 1.5 },
      0.005,
      (point) => Math.hypot(...point) - 0.75,
    ],
    [
      'a model',
      { type: 'model', geometry: new TorusGeometry(70, 30, 24, 48).translate(500, 0, 0), width: 2, detail: 64 },
      // A cell and a half, by which smoothing rounds off the field in the middle of the tube.
      0.047,
      ([x, y, z]) => Math.hypot(Math.hypot(x, y) - 0.7, z) - 0.3,
    ],
  ])('%s is as far as its formula says', async ([, node, tolerance, exact]) => {
    await show([node])
    const random = dice(1)
    const points = Array.from({ length: 3000 }, (_, index) =>
      random.triple(-1, 1).map((part) => part * [1, 1, 3, 30][index % 4]),
    )
    const { gaps } = sampleField({ shapes: [node] }, points)
    // Far away, past its texels, a field may fall a little short.
    const errors = points.map(
      (point, index) => Math.abs(gaps[index] - exact(point)) - 0.03 * Math.max(exact(point) - 0.1, 0),
    )
    expect(Math.max(...errors)).toBeLessThan(tolerance)
    expect(Math.max(...errors.filter((_, index) => Math.abs(gaps[index]) < 0.05))).toBeLessThan(0.005)
  })

  test.for(Object.keys(BAKED))('%s is 1-Lipschitz, and within its bounds', async (type) => {
    await show([BAKED[type]])
    expectSafe({ shapes: [BAKED[type]] }, dice(1))
  })

  test('so are all three, stretched and blended', async () => {
    const random = dice(2)
    const children = Object.values(BAKED).map((node) => ({
      ...node,
      position: random.triple(-0.6, 0.6),
      rotation: random.triple(-3, 3),
      scale: random.triple(0.5, 1.5),
    }))
    await show(Object.values(BAKED))
    expectSafe({ shapes: [{ type: 'union', blend: 0.3, children }] }, random)
  })
})

test('a coarse model of few faces shades as the ball that it stands for', async () => {
  const settings = { view: 'normals', camera: { position: [0.3, 0.4, 1.4], target: [0, 0, 0], fov: 15 } }
  const sphere = draw(await show([{ type: 'sphere', radius: 0.5 }], settings))
  // A cell is 14 pixels wide, and a level is about half a degree.
  expect(difference(draw(await show([{ type: 'model', geometry: BALL, detail: 24 }], settings)), sphere)).toBeLessThan(
    0.8,
  )
})

test("color: 'source' shows a logo's ink on its sides too, and all textures return after a lost context", async () => {
  const svg =
    '<svg viewBox="0 0 30 20"><path fill="#fff" d="M0 0h30v20H0z"/><path fill="#f00" d="M5 5h20v5H5z"/><path fill="#00f" d="M5 10h20v5H5z"/></svg>'
  const logo = { type: 'extrude', svg, color: 'source', specular: 0, height: 2, depth: 2, rotation: [0, 1, 0] }
  const material = await show([logo, { ...BAKED.model, height: 0.6, position: [2.3, 0, 0] }], LIT)
  const picture = draw(material)
  for (const x of [-1.5, -0.5, 1]) {
    expect(at(picture, x, 0.5).map((level) => level > 20)).toEqual([true, false, false, true])
    expect(at(picture, x, -0.5).map((level) => level > 20)).toEqual([false, false, true, true])
  }

  const event = (name) =>
    new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }))
  renderer.forceContextLoss()
  await event('webglcontextlost')
  renderer.forceContextRestore()
  await event('webglcontextrestored')
  expect(difference(draw(material), picture)).toBe(0)
})

describe('shared textures', () => {
  const COLUMNS = 8
  const place = (index) => [0.6 * (index % COLUMNS) - 2.1, 0.6 * Math.floor(index / COLUMNS) - 1.2, 0]
  const sideOf = (index) => 0.2 + index / 160
  const swatch = (index) =>
    `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path fill="rgb(0,255,${index})" d="M0 0h8v8H0z"/></svg>`
  /** A bar that is 0.5 high, and as wide as no other. */
  function bar(index) {
    const side = sideOf(index)
    if (index % 4 === 1) return { type: 'box', size: [side, 0.5, 0.1], map: swatch(index) }
    if (index % 4 === 2) return { type: 'model', geometry: new BoxGeometry(side, 0.5, 0.2), height: 0.5, detail: 16 }
    if (index % 8 === 3) return { type: 'lathe', points: CAN.map(([radius, y]) => [radius * side, y / 2]) }
    return { type: 'extrude', path: `M0 0h${side}v.5H0z`, height: 0.5, round: 0 }
  }

  test('hold 32 different logos, models and images in one crowd, each in its place, and no more than 64', async () => {
    const bars = Array.from({ length: 32 }, (_, index) => ({
      ...bar(index),
      position: place(index),
      color: '#f00',
      specular: 0,
    }))
    const material = await show(bars, LIT)
    const picture = draw(material, { width: 480, height: 270 })
    expect(material.error).toBeUndefined()
    bars.forEach(({ position: [x, y], map }, index) => {
      const row = Array.from(
        { length: 54 },
        (_, step) => pixelAt(picture, 213 + 90 * x + step, 135 + 90 * y)[map ? 1 : 0],
      )
      expect(Math.abs(row.filter((level) => level > 20).length - 90 * sideOf(index))).toBeLessThan(2.5)
    })

    const images = Array.from({ length: 65 }, (_, index) => ({ type: 'sphere', map: swatch(index) }))
    material.scene = { ...material.scene, shapes: images }
    expect(difference(draw(material, { width: 480, height: 270 }), picture)).toBeLessThan(3)
    expect(material.error.message).toBe(
      'shapes[64].map: more than 64 different extrusions, lathes, models and images in one scene',
    )
  })

  test('take one bake for equal nodes, keep a model while the next is baked, follow an edit, and are freed', async () => {
    const before = renderer.info.memory.textures
    const uploads = vi.spyOn(renderer, 'copyTextureToTexture')
    onTestFinished(() => uploads.mockRestore())
    const pair = (detail) =>
      [-1, 1].map((x) => ({ type: 'model', geometry: BALL.clone(), detail, position: [x, 0, 0] }))
    const material = await show(pair(20))
    const [picture, shader] = [draw(material), material.traceShader]
    await replace(material, pair(20))
    expect(uploads).toHaveBeenCalledOnce()

    material.scene = { shapes: material.scene.shapes.map((node) => ({ ...node, detail: 21 })), ...FLAT }
    expect(difference(draw(material), picture)).toBe(0)
    expect(material.isLoading).toBe(true)
    await loaded(material)
    expect([uploads.mock.calls.length, material.traceShader]).toEqual([2, shader])

    const [{ geometry }] = material.scene.shapes
    geometry.scale(0.3, 1, 1)
    await loaded(material)
    expect([-1.3, 1.3].map((x) => at(draw(material), x, 0)[0])).toEqual([0, 255])

    const inUse = renderer.info.memory.textures
    await replace(material, [])
    expect(renderer.info.memory.textures).toBeLessThan(inUse)
    material.dispose()
    expect(renderer.info.memory.textures).toBe(before)
  })

  test('show a new outline that takes the very place and size of the old', async () => {
    const material = await show([{ type: 'extrude', path: 'M0 0H1V1Z' }])
    expect(at(draw(material), 0.3, 0.3)[0]).toBe(255)
    expect(at(await replace(material, [{ type: 'extrude', path: 'M0 0V1H1Z' }]), 0.3, 0.3)[0]).toBe(0)
  })
})

test("a model's file is drawn and picked, and one that fails is reported while the rest draws", async () => {
  const url = URL.createObjectURL(boxFile())
  const material = await show([])
  material.picker = new Picker()
  const picture = await replace(material, [
    { type: 'model', url, detail: 32 },
    { type: 'model', url: 'data:,nothing' },
  ])
  expect([at(picture, 0.9, 0.4)[0], at(picture, 1.1, 0)[0], at(picture, 0, 0.6)[0]]).toEqual([255, 0, 0])
  expect(material.onError.mock.calls.join()).toBe(
    'ValueError: shapes[1].url: the model data:,nothing failed to load. It is neither a .glb nor a .gltf file',
  )
  const hit = await material.pick(renderer, [0.1, 0])
  expect([hit.node.url, hit.point.z]).toEqual([url, expect.closeTo(0.5, 1)])
})

test('toGeometry waits for them, and gives their volumes', async () => {
  const shapes = [
    { type: 'model', geometry: BALL, detail: 32 },
    { type: 'lathe', points: CAN, position: [1.2, 0, 0] },
    { type: 'extrude', path: 'M0 0H1V1H0Z', depth: 0.5, round: 0, position: [-1.2, 0, 0] },
  ]
  const volume = volumeOf(await toGeometry({ shapes }, { cellSize: 0.05 }))
  expect(volume / (Math.PI / 6 + Math.PI / 4 + 0.5)).toBeCloseTo(1, 1.7)
})

test('a poster stays until the model is there', async () => {
  let answer
  const fetched = vi.spyOn(window, 'fetch').mockReturnValueOnce(new Promise((resolve) => (answer = resolve)))
  onTestFinished(() => fetched.mockRestore())
  const scene = { shapes: [{ type: 'model', url: '/slow.glb', detail: 16 }], ...FLAT }
  const drawn = vi.spyOn(WebGL2RenderingContext.prototype, 'drawArrays')
  onTestFinished(() => drawn.mockRestore())
  const { host } = mount(<RaymarchCanvas scene={scene} poster="data:," />, 'width:160px;height:90px')
  await until(() => expect(drawn).toHaveBeenCalled())
  await frames(2)
  expect(host.firstChild.dataset.state).toBe('loading')
  answer(new Response(boxFile()))
  await shown(host)
  expect(at(await screenshot(host), 0.9, 0.4)[0]).toBe(255)
})

test('in JSX they draw as their data does, and a render with equal values bakes nothing', async () => {
  const element = () => (
    <RaymarchCanvas view="silhouette" time={0}>
      <Camera {...CAMERA} />
      <Lathe points={CAN.map((point) => [...point])} position={[-1, 0, 0]} />
      <Model geometry={BALL.clone()} detail={20} position={[1, 0, 0]} />
    </RaymarchCanvas>
  )
  const { host, render } = mount(element(), 'width:160px;height:90px')
  await shown(host)
  const corners = (picture) =>
    [
      [-1.42, 0.42],
      [1.42, 0.42],
      [1, 0.42],
    ].map(([x, y]) => at(picture, x, y)[0] > 127)
  await until(async () => expect(corners(await screenshot(host))).toEqual([true, false, true]))
  const uploads = vi.spyOn(WebGL2RenderingContext.prototype, 'texSubImage3D')
  onTestFinished(() => uploads.mockRestore())
  render(element())
  expect(corners(await screenshot(host))).toEqual([true, false, true])
  expect(uploads).not.toHaveBeenCalled()
})

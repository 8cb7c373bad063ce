// What shows through glass besides shapes, against Snell, Beer and Lambert, and the page's own picture.
import { createRef } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { RaymarchMaterial, RaymarchMesh } from 'raymarch-kit/three'
import * as THREE from 'three'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { drawScene } from '../support/compare.ts'
import { linearAt, spreadOfEdge } from '../support/light.ts'
import { mount, screenshot, shown, until } from '../support/page.tsx'
import { dice } from '../support/random.ts'
import { difference, draw, pixelAt, readPicture, renderer } from '../support/stage.ts'

const SIZE = { width: 192, height: 64 }
/** The pixels in a unit. The picture is three units across. */
const UNIT = 64
const HEAD_ON = { position: [0, 0, 5], target: [0, 0, 0], orthographic: true, fov: (360 / Math.PI) * Math.atan(0.1) }

function imageOf(paint, { width, height } = SIZE) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d')
  paint((color, ...box) => Object.assign(pen, { fillStyle: color }).fillRect(...box))
  return canvas.toDataURL()
}
/** Black on the left, and white on the right. */
const EDGE = imageOf((fill) => [fill('#000', 0, 0, 96, 64), fill('#fff', 96, 0, 96, 64)])

const slab = ({ thickness = 1, tilt = 0, ...surface }) => ({
  type: 'box',
  size: [2.6, 3, thickness],
  rotation: [0, tilt, 0],
  glass: 1,
  ior: 1.5,
  color: [1, 1, 1],
  roughness: 0,
  dispersion: 0,
  ...surface,
})
const unlit = (scene) => ({ camera: HEAD_ON, lights: [], sky: '#000', occlusion: false, ...scene })
const throughTwoFaces = (ior) => (1 - ((ior - 1) / (ior + 1)) ** 2) ** 2
/** How far a tilted slab moves a ray sideways, in pixels. */
function shiftOf({ thickness, tilt, ior }) {
  const bent = Math.asin(Math.sin(tilt) / ior)
  return (UNIT * thickness * Math.sin(tilt - bent)) / Math.cos(bent)
}

/** One for all scenes, so that those of one structure share a shader. */
const material = new RaymarchMaterial()
afterAll(() => material.dispose())

async function show(scene) {
  material.scene = unlit(scene)
  const picture = await until(() => {
    const drawn = draw(material, SIZE)
    expect(material.isLoading).toBe(false)
    return drawn
  })
  expect(material.error).toBeUndefined()
  return picture
}
const edgeIn = (picture, channel = 1) => spreadOfEdge(picture, { from: 56, to: 136, y: 32, channel })
const edgeThrough = async (glass, channel) =>
  edgeIn(await show({ backdrop: { image: EDGE }, shapes: [slab(glass)] }), channel)

test("a tilted slab shifts a backdrop as far as Snell's law says", async () => {
  const { between } = dice(3)
  for (let round = 0; round < 5; round++) {
    const glass = { thickness: between(0.3, 0.7), tilt: between(-0.6, 0.6), ior: between(1.1, 1.9) }
    expect((await edgeThrough(glass)).middle - 96).toBeCloseTo(shiftOf(glass), 0)
  }
})

test('glass tints a backdrop by its thickness, as Beer and Lambert have it', async () => {
  const { between, triple } = dice(4)
  for (let round = 0; round < 4; round++) {
    const glass = { thickness: between(0.3, 2), ior: between(1.2, 2), color: triple(0.2, 1) }
    const seen = linearAt(await show({ backdrop: { image: EDGE }, shapes: [slab(glass)] }), 130, 32)
    glass.color.forEach((share, channel) =>
      expect(seen[channel]).toBeCloseTo(share ** glass.thickness * throughTwoFaces(glass.ior), 1.6),
    )
  }
})

test("dispersion bends blue more and red less, by three's spread of the index", async () => {
  const glass = { thickness: 0.7, tilt: 0.6, ior: 1.5, dispersion: 8 }
  const picture = await show({ backdrop: { image: EDGE }, shapes: [slab(glass)] })
  const spread = 0.025 * glass.dispersion * (glass.ior - 1)
  for (const channel of [0, 1, 2])
    expect(edgeIn(picture, channel).middle - 96).toBeCloseTo(
      shiftOf({ ...glass, ior: 1.5 + (channel - 1) * spread }),
      0,
    )
})

test('frost blurs a backdrop by the square of the roughness, with no speckle and no light lost', async () => {
  const edges = []
  for (const roughness of [0.3, 0.3 * Math.SQRT2]) edges.push(await edgeThrough({ thickness: 0.5, roughness }))
  expect(edges[0].deviation).toBeGreaterThan(2)
  expect(edges[1].deviation / edges[0].deviation).toBeCloseTo(2, 0.3)
  for (const { middle, rise, greatestFall } of edges) {
    expect(middle).toBeCloseTo(96, 0)
    expect(rise).toBeCloseTo(throughTwoFaces(1.5), 1.4)
    expect(greatestFall).toBeLessThanOrEqual(1)
  }
})

test('a backdrop covers the view as CSS does, in its exact colours', async () => {
  const { between } = dice(6)
  const colors = Array.from({ length: 12 }, () => [0, 0, 0].map(() => Math.floor(between(0, 256))))
  const stripes = (fill) => colors.forEach((color, row) => fill(`rgb(${color.join()})`, 0, 16 * row, 192, 16))
  const image = imageOf(stripes, { width: 192, height: 192 })
  const picture = await show({ backdrop: { image }, shapes: [slab({})] })
  for (let y = 0; y < 64; y++) expect(pixelAt(picture, 2, y)).toEqual([...colors[7 - (y >> 4)], 255])
})

test('frost blurs the shapes behind it, and leaves sharp those in front', async () => {
  const lamp = (position, size) => ({ type: 'box', size, position, color: '#000', specular: 0, emission: 1 })
  const behind = async (roughness, z) =>
    edgeIn(await show({ shapes: [slab({ thickness: 0.2, roughness }), lamp([1, 0, z], [2, 3, 0.1])] }))
  const [clear, near, far, inFront] = [
    await behind(0, -1),
    await behind(0.3, -1),
    await behind(0.3, -2),
    await behind(0.3, 1),
  ]
  expect(Math.max(clear.deviation, inFront.deviation)).toBeLessThan(0.8)
  // Facets' slopes deviate by the roughness squared over √2, a thin prism turns that by `ior` − 1, and there are two faces.
  const angle = 0.3 ** 2 * (1.5 - 1)
  expect(near.deviation / (UNIT * angle * 0.95)).toBeCloseTo(1, 0.4)
  expect(far.deviation / (UNIT * angle * 1.95)).toBeCloseTo(1, 0.4)
  expect(far.middle).toBeCloseTo(96, 0)
  expect(far.greatestFall).toBeLessThanOrEqual(1)
})

test('under a transparent sky, a white page shows through glass as a white backdrop does', async () => {
  const color = [0.9, 0.6, 0.4]
  const picture = await show({ sky: { transparent: true, top: '#000', horizon: '#000' }, shapes: [slab({ color })] })
  const [alpha] = pixelAt(picture, 96, 32).slice(3)
  const overWhite = { ...picture, pixels: picture.pixels.map((level) => level + 255 - alpha) }
  linearAt(overWhite, 96, 32).forEach((seen, channel) =>
    expect(seen).toBeCloseTo(color[channel] * throughTwoFaces(1.5), 1.6),
  )
  expect(alpha).toBeLessThan(110)
  expect(pixelAt(picture, 2, 32)).toEqual([0, 0, 0, 0])
})

test("glass bends and frosts a host's meshes, and follows them", () => {
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 3).translate(1, 0, -2), new THREE.MeshBasicMaterial())
  const mesh = new RaymarchMesh()
  onTestFinished(() => mesh.dispose())
  const world = Object.assign(new THREE.Scene(), { background: new THREE.Color('#000') }).add(wall, mesh)
  const camera = new THREE.OrthographicCamera(-1.5, 1.5, 0.5, -0.5, 0.1, 20).translateZ(5)
  const shoot = (glass) => {
    mesh.material.scene = unlit({ shapes: [slab(glass)] })
    renderer.setSize(SIZE.width, SIZE.height, false)
    renderer.render(world, camera)
    expect(mesh.material.error).toBeUndefined()
    return edgeIn(readPicture(renderer))
  }
  const glass = { thickness: 0.6, tilt: 0.5, ior: 1.5 }
  expect(shoot(glass).middle - 96).toBeCloseTo(shiftOf(glass), 0)
  wall.position.x = -0.25
  expect(shoot(glass).middle - 80).toBeCloseTo(shiftOf(glass), 0)
  expect(shoot({ ...glass, roughness: 0.35 }).deviation).toBeGreaterThan(2.5)
})

test("a headline looks as the page draws it, and is the page's own again once the canvas is gone", async () => {
  const ref = createRef()
  const page = (canvas) => (
    <div style={{ position: 'relative', isolation: 'isolate', ...SIZE, background: '#fed' }}>
      {canvas}
      <h1
        ref={ref}
        style={{ margin: 0, font: 'bold 40px/64px sans-serif', color: '#125', textRendering: 'geometricPrecision' }}
      >
        Glass <em style={{ color: '#e30' }}>it</em>
      </h1>
    </div>
  )
  const canvasWith = (y) => {
    const shapes = [{ type: 'sphere', position: [-0.8, y, 0], glass: 1, color: '#fff' }]
    const scene = unlit({ sky: 'transparent', shapes })
    return <RaymarchCanvas background resolution={1} backdrop={{ text: ref }} scene={scene} />
  }
  const ink = () => getComputedStyle(ref.current).webkitTextFillColor
  const { host, render } = mount(page(null), 'width:192px;height:64px')
  const real = await screenshot(host)

  render(page(canvasWith(5)))
  expect(ink()).toBe('rgb(17, 34, 85)')
  await shown(host)
  await until(() => expect(ink()).toBe('rgba(0, 0, 0, 0)'))
  expect(difference(await screenshot(host), real)).toBeLessThan(6)
  expect(ref.current.checkVisibility({ opacityProperty: true, visibilityProperty: true })).toBe(true)

  render(page(canvasWith(0)))
  await until(async () => expect(difference(await screenshot(host), real)).toBeGreaterThan(20))
  render(page(null))
  expect(ink()).toBe('rgb(17, 34, 85)')
})

test.for([
  ['photo.jpg', /backdrop.*object/],
  [{ img: 'photo.jpg' }, /backdrop.*img/],
  [{ image: 3 }, /backdrop\.image.*URL/],
  [{ text: 3 }, /backdrop\.text.*selector/],
])('the backdrop %j is refused by its path', ([backdrop, message]) => {
  expect(() => drawScene({ backdrop, shapes: [] })).toThrow(message)
})

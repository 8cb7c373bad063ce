import { validateBytes } from 'gltf-validator'
import { createRef } from 'react'
import { Box, Plane, RaymarchCanvas } from 'raymarch-kit'
import { toGeometry } from 'raymarch-kit/export'
import { ShadertoyMaterial } from 'raymarch-kit/three'
import { Box3, BoxGeometry, Euler, Matrix4, Mesh, MeshStandardMaterial, Vector3 } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { expect, test } from 'vitest'
import { eulerNumberOf, flawsOf, trianglesOf, vectorsOf, volumeOf } from '../support/mesh.ts'
import { mount } from '../support/page.tsx'

const ballVolume = (radius) => (4 / 3) * Math.PI * radius ** 3
const furthest = (list, measure) => list.reduce((most, item, index) => Math.max(most, measure(item, index)), 0)
const boxOf = (geometry) => new Box3().setFromBufferAttribute(geometry.attributes.position)
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 2))

test('a ball has its volume, normals and colour at the time asked for, and makes a valid GLB', async () => {
  const progress = []
  const scene = {
    shapes: [{ type: 'plane' }, { type: 'sphere', radius: ({ time }) => time, color: '#ff8000', position: [1, 2, 3] }],
  }
  const ball = await toGeometry(scene, { time: 0.8, cellSize: 0.05, onProgress: (done) => progress.push(done) })
  expect([flawsOf(ball), eulerNumberOf(ball)]).toEqual([[], 2])
  expect(Math.abs(volumeOf(ball) / ballVolume(0.8) - 1)).toBeLessThan(0.003)
  const [points, normals, colors] = ['position', 'normal', 'color'].map((name) => vectorsOf(ball, name))
  expect(furthest(points, (point, at) => point.sub(new Vector3(1, 2, 3)).angleTo(normals[at]))).toBeLessThan(0.02)
  expect(furthest(colors, (color) => color.distanceTo(new Vector3(1, 0.2159, 0)))).toBeLessThan(0.001)
  expect([progress[0], progress.at(-1), progress.length > 5]).toEqual([0, 1, true])

  const mesh = new Mesh(ball, new MeshStandardMaterial({ vertexColors: true }))
  const glb = await new GLTFExporter().parseAsync(mesh, { binary: true })
  expect((await validateBytes(new Uint8Array(glb))).issues).toMatchObject({ numErrors: 0, numWarnings: 0 })
})

test('a turned box in JSX keeps its corners', async () => {
  const ref = createRef()
  const rotation = [0.4, 0.7, 0.2]
  mount(
    <RaymarchCanvas ref={ref}>
      <Plane />
      <Box size={[1, 0.8, 0.6]} rotation={rotation} />
    </RaymarchCanvas>,
    'width:8px;height:8px',
  )
  const box = await toGeometry(ref.current, { cellSize: 0.05 })
  expect(flawsOf(box)).toEqual([])
  box.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...rotation)).invert())
  expect(volumeOf(box)).toBeCloseTo(0.48, 3)
  const points = vectorsOf(box, 'position')
  for (let corner = 0; corner < 8; corner++) {
    const place = new Vector3(...[0.5, 0.4, 0.3].map((half, axis) => ((corner >> axis) & 1 ? half : -half)))
    expect(Math.min(...points.map((point) => point.distanceTo(place)))).toBeLessThan(0.005)
  }
})

test('a crowd, a `glsl` node and a carved shape come out whole, without the endless shapes around them', async () => {
  const beads = Array.from({ length: 27 }, (_, at) => ({
    type: 'sphere',
    radius: 0.2,
    position: [(at % 3) / 2, (Math.floor(at / 3) % 3) / 2, Math.floor(at / 9) / 2],
    color: at === 0 ? '#0000ff' : '#ff0000',
  }))
  const ring = {
    type: 'glsl',
    code: 'uniform float thick; float map(vec3 p) { return length(vec2(length(p.xz) - 0.4, p.y)) - thick; }',
    uniforms: { thick: 0.15 },
    bounds: [1.2, 0.4, 1.2],
    position: [-1, 0, 0],
  }
  const dome = {
    type: 'subtract',
    position: [-1, 0.6, 0],
    children: [{ type: 'sphere', radius: 0.4 }, { type: 'plane' }],
  }
  const endless = [
    { type: 'subtract', children: [{ type: 'plane' }, { type: 'sphere', radius: 0.3 }] },
    { type: 'repeat', spacing: [3, 0, 0], children: [{ type: 'sphere' }] },
  ]
  const shapes = [{ type: 'union', children: beads }, ring, { type: 'union', blend: 0.2, children: [...endless, dome] }]
  const mesh = await toGeometry({ shapes }, { cellSize: 0.03 })
  expect([flawsOf(mesh), eulerNumberOf(mesh)]).toEqual([[], 2 * 27 + 0 + 2])
  const volume = 27 * ballVolume(0.2) + 2 * Math.PI ** 2 * 0.4 * 0.15 ** 2 + ballVolume(0.4) / 2
  expect(Math.abs(volumeOf(mesh) / volume - 1)).toBeLessThan(0.01)
  const colors = vectorsOf(mesh, 'color')
  const isWrong = (point, at) => point.length() < 0.21 !== (colors[at].z > 0.99 && colors[at].x < 0.01)
  expect(vectorsOf(mesh, 'position').filter(isWrong)).toEqual([])
})

test('shapes that are fetched, baked and painted are waited for, and have their volumes', async () => {
  const square = [
    [0.2, -0.2],
    [0.4, -0.2],
    [0.4, 0.2],
    [0.2, 0.2],
  ]
  const spot = { type: 'sphere', radius: 0.2, position: [0, 0.4, 0], color: '#0000ff' }
  const parts = [
    [{ type: 'paint', children: [{ type: 'sphere', radius: 0.4, color: '#ff0000' }, spot] }, ballVolume(0.4)],
    [{ type: 'lathe', points: square }, Math.PI * (0.4 ** 2 - 0.2 ** 2) * 0.4],
    [{ type: 'extrude', path: 'M0 0H10V10H0Z', width: 0.8, height: 0.8, depth: 0.3, round: 0 }, 0.8 * 0.8 * 0.3],
    [{ type: 'model', geometry: new BoxGeometry(), width: 0.8, height: 0.8, detail: 24 }, 0.8 ** 3],
    [
      {
        type: 'tube',
        points: [
          [0, -0.3, 0],
          [0, 0.3, 0],
        ],
        radius: 0.2,
      },
      Math.PI * 0.2 ** 2 * 0.6 + ballVolume(0.2),
    ],
  ]
  const shapes = parts.map(([node], at) => ({ ...node, position: [at, 0, 0] }))
  const mesh = await toGeometry({ shapes }, { cellSize: 0.035 })
  expect(flawsOf(mesh)).toEqual([])
  const volumes = parts.map(() => 0)
  for (const { a, b, c } of trianglesOf(mesh)) volumes[Math.round(a.x)] += a.dot(b.cross(c)) / 6
  parts.forEach(([{ type }, volume], at) =>
    expect(Math.abs(volumes[at] / volume - 1), `the ${type}`).toBeLessThan(0.02),
  )
  const [points, colors] = ['position', 'color'].map((name) => vectorsOf(mesh, name))
  const colorAt = (y) => [...colors[points.findIndex((point) => point.distanceTo(new Vector3(0, y, 0)) < 0.05)]]
  expect([colorAt(0.4), colorAt(-0.4)]).toEqual([near([0, 0, 1]), near([1, 0, 0])])
})

test('with `bounds`, a floor far from the origin is kept, capped and checkered', async () => {
  const scene = {
    camera: { position: [1000, 2, 5], target: [1000, 0, 0] },
    shapes: [{ type: 'plane', color: '#ffffff', checker: '#000000' }],
  }
  const slab = await toGeometry(scene, {
    bounds: new Box3(new Vector3(999, -0.5, -1), new Vector3(1001, 1, 1)),
    cellSize: 0.1,
  })
  expect(flawsOf(slab)).toEqual([])
  const { min, max } = boxOf(slab)
  expect([...min, ...max]).toEqual(near([999, -0.5, -1, 1001, 0, 1]))
  const [points, colors] = ['position', 'color'].map((name) => vectorsOf(slab, name))
  const shadeAt = (x, z) => colors[points.findIndex((point) => point.distanceTo(new Vector3(x, 0, z)) < 0.1)].x
  expect(Math.abs(shadeAt(999.5, 0.5) - shadeAt(1000.5, 0.5))).toBeGreaterThan(0.95)
  expect(shadeAt(999.5, 0.5)).toBeCloseTo(shadeAt(1000.5, -0.5), 1)

  const seen = boxOf(await toGeometry(scene, { bounds: 'view', cellSize: 0.5 }))
  const halfWidth = (16 / 9) * Math.hypot(2, 5) * Math.tan(Math.PI / 9)
  expect([seen.min.x, seen.max.x, seen.max.y]).toEqual(
    [1000 - halfWidth, 1000 + halfWidth, 0].map((side) => expect.closeTo(side, 1)),
  )
})

test('it can be cancelled, and says why there can be no mesh', async () => {
  const ball = { shapes: [{ type: 'sphere', radius: 1 }] }
  const control = new AbortController()
  const onProgress = (done) => done > 0 && control.abort()
  await expect(toGeometry(ball, { signal: control.signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' })
  await expect(toGeometry(ball, { cellSize: 1e-6 })).rejects.toThrow('cellSize: expected at least 0.002')
  await expect(
    toGeometry(ball, {
      bounds: [
        [2, 2, 2],
        [3, 3, 3],
      ],
    }),
  ).rejects.toThrow('bounds: nothing inside is as thick as a cell')
  await expect(
    toGeometry(ball, {
      bounds: [
        [1, 1, 1],
        [0, 2, 2],
      ],
    }),
  ).rejects.toThrow('bounds: expected a Box3')
  await expect(toGeometry({ shapes: [{ type: 'plane' }] })).rejects.toThrow('bounds: no shape has an end')
  await expect(toGeometry(new ShadertoyMaterial(''))).rejects.toThrow('source: only a scene')
})

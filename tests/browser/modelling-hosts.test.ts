// One row of modelling nodes as JSX that is exported to a mesh, and as a file that is drawn among three's own meshes.
import { createElement, createRef } from 'react'
import * as kit from 'raymarch-kit'
import { toGeometry } from 'raymarch-kit/export'
import { parseScene, stringifyScene } from 'raymarch-kit/scene'
import { Picker, RaymarchMesh } from 'raymarch-kit/three'
import { Color, Mesh, MeshBasicMaterial, OrthographicCamera, PlaneGeometry, Scene, WebGLRenderer } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { strays } from '../support/compare.ts'
import { flawsOf, trianglesOf } from '../support/mesh.ts'
import { mount } from '../support/page.tsx'
import { readPicture } from '../support/stage.ts'

const [WIDTH, HEIGHT] = [280, 40]
const ball = (radius) => (4 / 3) * Math.PI * radius ** 3
const rod = (radius, length) => Math.PI * radius ** 2 * length
const balls = (...radii) => radii.map((radius) => ({ type: 'sphere', radius }))
const boxes = (...sizes) => sizes.map((size) => ({ type: 'box', size }))
const DIAGONAL = [-0.2, 0, 0.2].map((along) => [along, along, 0])
const BEAD = { type: 'sphere', radius: 0.2, position: [0.26, 0, 0] }

/** Each node, and its volume. */
const PARTS = [
  [{ type: 'prism', sides: 6, radius: 0.4, height: 0.5 }, 1.5 * Math.sqrt(3) * 0.4 ** 2 * 0.5],
  [{ type: 'tube', points: DIAGONAL, radius: 0.15 }, rod(0.15, 0.4 * Math.SQRT2) + ball(0.15)],
  [{ type: 'radial', count: 3, axis: 'z', children: [BEAD] }, 3 * ball(0.2)],
  [{ type: 'inflate', by: 0.1, children: boxes(0.4) }, 0.4 ** 3 + 6 * 0.4 ** 2 * 0.1 + 3 * rod(0.1, 0.4) + ball(0.1)],
  [{ type: 'stretch', by: [0, 0.4, 0], children: balls(0.2) }, rod(0.2, 0.4) + ball(0.2)],
  [{ type: 'morph', at: 0.5, children: balls(0.2, 0.4) }, ball(0.3)],
  // A slab between two frustums.
  [
    { type: 'intersect', join: 'chamfer', blend: 0.15, children: boxes([0.6, 0.6, 2], [2, 2, 0.6]) },
    0.6 ** 2 * 0.3 + 2 * (0.15 / 3) * (0.6 ** 2 + 0.6 * 0.3 + 0.3 ** 2),
  ],
]
const ROW = PARTS.map(([node], x) => ({ ...node, position: [x, 0, 0], color: 'black', emission: 'red' }))

const COMPONENTS = new Map(Object.entries(kit).map(([name, component]) => [name.toLowerCase(), component]))

function toJsx({ type, children = [], ...props }) {
  return createElement(COMPONENTS.get(type), props, ...children.map(toJsx))
}

/** Draws an object through a tilted green sheet, so that its depths show as well as its outline. */
function throughSheet(renderer, object) {
  const sheet = new Mesh(new PlaneGeometry(20, 2).rotateX(-0.9), new MeshBasicMaterial({ color: 'lime' }))
  const camera = new OrthographicCamera(-0.5, PARTS.length - 0.5, 0.5, -0.5, 0.1, 10)
  camera.position.z = 3
  renderer.setSize(WIDTH, HEIGHT, false)
  renderer.render(Object.assign(new Scene(), { background: new Color('blue') }).add(sheet, object), camera)
  return readPicture(renderer)
}

test('they have their volumes in a mesh, and their file looks like that mesh among others, and is picked', async () => {
  const ref = createRef()
  mount(createElement(kit.RaymarchCanvas, { ref }, ...ROW.map(toJsx)), 'width:8px;height:8px')
  const geometry = await toGeometry(ref.current, { cellSize: 0.03 })
  expect(flawsOf(geometry)).toEqual([])
  const volumes = PARTS.map(() => 0)
  for (const { a, b, c } of trianglesOf(geometry)) volumes[Math.round(a.x)] += a.dot(b.cross(c)) / 6
  expect(volumes.map((volume, x) => volume / PARTS[x][1])).toEqual(PARTS.map(() => expect.closeTo(1, 1.5)))

  const scene = parseScene(stringifyScene({ shapes: ROW, lights: [], sky: { ambient: 0 }, occlusion: false }))
  const hosted = new RaymarchMesh(scene)
  hosted.material.onError = (error) => expect.fail(error.message)
  hosted.material.picker = new Picker()
  const renderer = new WebGLRenderer()
  onTestFinished(() => [hosted, renderer].forEach((owned) => owned.dispose()))
  const [meshed, traced] = [new Mesh(geometry, new MeshBasicMaterial({ color: 'red' })), hosted].map((object) =>
    throughSheet(renderer, object),
  )
  expect(meshed.pixels.filter((level, at) => at % 4 === 0 && level > 128).length).toBeGreaterThan(1500)
  // A smoothed edge is never further than this from both of its sides.
  expect(strays(traced, meshed, 190)).toBe(0)
  expect(strays(meshed, traced, 190)).toBe(0)

  for (const [x, node] of scene.shapes.entries()) {
    const hit = await hosted.material.pick(renderer, [(2 * (x + 0.6)) / PARTS.length - 1, 0.1])
    expect(hit.point.x).toBeCloseTo(x + 0.1, 1)
    expect(node.children ?? [node]).toContain(hit.node)
  }
})

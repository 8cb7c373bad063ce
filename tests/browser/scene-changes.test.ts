// What a material does with a scene that is assigned again.
import { buildProgram, generateShaders } from '@raymarch-kit/compiler'
import { markPure } from '@raymarch-kit/scene'
import { Picker, RaymarchMaterial, RaymarchMesh } from 'raymarch-kit/three'
import { Color, DataTexture, PerspectiveCamera, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { difference, draw, renderer } from '../support/stage.ts'

vi.mock('@raymarch-kit/compiler', { spy: true })

const SMALL = { width: 48, height: 32 }
const camera = { position: [0, 0, 4], target: [0, 0, 0] }
const ball = (fields) => ({ type: 'sphere', ...fields })
const pictureOf = (material) => draw(material, SMALL)

function assign(material, scene) {
  material.scene = scene
  return pictureOf(material)
}

test('a node, a list or uniforms that were edited in place show once the scene is assigned', () => {
  const code = 'uniform float size; float map(vec3 p) { return length(p) - size; }'
  const node = ball({ color: [1, 0, 0], position: [-1, 0, 0] })
  const own = { type: 'glsl', code, uniforms: { size: 0.3 } }
  const scene = { shapes: [node, own], camera }
  const material = new RaymarchMaterial(scene)
  const edits = [
    () => (node.color[2] = 1),
    () => (node.position[1] = 0.6),
    () => (own.uniforms.size = 0.7),
    () => scene.shapes.pop(),
  ]
  for (const edit of edits) {
    const before = pictureOf(material)
    edit()
    expect(difference(pictureOf(material), before)).toBe(0)
    const after = assign(material, scene)
    expect(difference(after, before)).toBeGreaterThan(3)
    expect(difference(after, pictureOf(new RaymarchMaterial(scene)))).toBeLessThan(0.5)
  }
})

test('a wrong value leaves the picture as it was, with the right values beside it', () => {
  const sceneWith = (color, spacing) => ({
    shapes: [{ type: 'repeat', spacing, count: 30, color, children: [ball()] }],
    camera,
  })
  const material = Object.assign(new RaymarchMaterial(sceneWith('red', 2)), { onError: vi.fn() })
  pictureOf(material)
  const good = assign(material, sceneWith('red', 3))
  for (const spacing of [NaN, 0.01]) {
    expect(difference(assign(material, sceneWith('blue', spacing)), good)).toBe(0)
    expect(material.error.message).toMatch(/^shapes\[0\]\.spacing: /)
  }
  expect(difference(assign(material, sceneWith('blue', 3)), good)).toBeGreaterThan(10)
  expect(material.error).toBeUndefined()
})

test("a pick gives the user's newest node, and never one of a wrong scene", async () => {
  const nodes = [0.5, 0.5, 0.6, 0.7, -1].map((radius) => ball({ radius }))
  const material = Object.assign(new RaymarchMaterial(), { picker: new Picker(), onError() {} })
  const picked = []
  for (const node of nodes) {
    assign(material, { shapes: [node], camera })
    picked.push(nodes.indexOf((await material.pick(renderer, [0, 0])).node))
  }
  expect(picked).toEqual([0, 1, 2, 3, 3])
})

test('renaming a node, or adding a like one to a crowd, keeps the shader', () => {
  const sceneWith = (name, count) => ({
    shapes: [
      { type: 'plane', name, position: [0, -1, 0] },
      ...Array.from({ length: count }, (_, index) => ball({ radius: 0.1, position: [index / 8 - 1, 0, 0] })),
    ],
    camera,
  })
  const material = new RaymarchMaterial(sceneWith('floor', 14))
  const first = pictureOf(material)
  const { traceShader } = material
  expect(difference(assign(material, sceneWith('ground', 20)), first)).toBeGreaterThan(1)
  expect(material.traceShader === traceShader).toBe(true)
})

test.each(['a quad', 'a moved mesh'])('on %s, each stage of the compiler runs only when it must', (kind) => {
  const mesh = new RaymarchMesh().translateZ(-4)
  const material = kind === 'a quad' ? new RaymarchMaterial() : mesh.material
  const stagesFor = ({ color = 'red', radius = 0.5, count = 14, view }) => {
    const crowd = Array.from({ length: count }, (_, index) => ball({ radius, position: () => [index, 0, 0] }))
    const code = 'uniform float size; float map(vec3 p) { return length(p) - size; }'
    material.scene = { shapes: [...crowd, { type: 'glsl', code, color, uniforms: { size: () => radius } }], view }
    vi.clearAllMocks()
    if (kind === 'a quad') pictureOf(material)
    else renderer.render(mesh, new PerspectiveCamera())
    return [buildProgram, generateShaders].map((stage) => stage.mock.calls.length)
  }
  expect(stagesFor({})).toEqual([1, 1])
  expect([{}, { color: 'blue' }, { radius: 0.3 }].map(stagesFor)).toEqual(Array(3).fill([0, 0]))
  expect(stagesFor({ count: 15 })).toEqual([1, 0])
  expect(stagesFor({ view: 'normals' })).toEqual([1, 1])
})

test('a material is volatile just while its scene may change unannounced', () => {
  const own = (size, term = 'uTime') => ({
    type: 'glsl',
    code: `uniform vec3 size; float map(vec3 p) { return length(p) - size.x - ${term}; }`,
    uniforms: { size },
  })
  const sceneOf = (node, fields) => ({ shapes: [node], view: 'silhouette', ...fields })
  const cases = [
    [sceneOf(ball({ color: 'red' })), false],
    [sceneOf(ball({ color: 'light-dark(red, blue)' })), false],
    [markPure(sceneOf(ball({ color: ({ time }) => [time, 0, 0] }))), false],
    [sceneOf(ball({ color: ({ time }) => [time, 0, 0] })), true],
    [markPure(sceneOf(ball({ color: new Color('red') }))), true],
    [sceneOf(ball({ color: new Float32Array(3) })), true],
    [sceneOf(ball({ color: 'red' }), { camera: { position: new Vector3(0, 0, 5) } }), true],
    [sceneOf(ball({ color: 'red' }), { environment: new DataTexture() }), true],
    [sceneOf(own([1, 1, 1])), false],
    [sceneOf(own(() => [1, 1, 1])), true],
    [markPure(sceneOf(own(() => [1, 1, 1]))), false],
    [sceneOf(own(new Vector3(1, 1, 1))), true],
    [sceneOf(own([1, 1, 1], 'uScroll')), true],
  ]
  const material = new RaymarchMaterial()
  const found = cases.map(([scene]) => {
    assign(material, scene)
    return material.error ?? material.isVolatile
  })
  expect(found).toEqual(cases.map(([, isVolatile]) => isVolatile))
})

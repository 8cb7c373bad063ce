import { FIRST_FRAME } from '@raymarch-kit/scene'
import { Group, Matrix4 } from 'three'
import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { SceneCollector } from './SceneCollector.ts'

const group = (...children) => children.reduce((parent, child) => parent.add(child), new Group())
const part = (role, fields, hasRef, ...children) =>
  Object.assign(group(...children), { raymarchPart: { role, fields, hasRef } })

test('gives the same scene until the tree changes in any way', () => {
  const [first, second] = [part('node', { type: 'sphere' }), part('node', { type: 'box' })]
  const union = part('node', { type: 'union' }, false, first)
  const [root, collector] = [group(union, second), new SceneCollector()]
  const changes = [
    () => union.add(second),
    () => union.children.reverse(),
    () => (first.visible = false),
    () => (second.raymarchPart = { role: 'node', fields: { type: 'torus' } }),
    () => root.remove(union),
  ]
  for (const change of changes) {
    const before = collector.collect(root)
    expect(collector.collect(root)).toBe(before)
    change()
    expect(collector.collect(root)).not.toEqual(before)
  }
})

test("a node under foreign objects gets three's own transform relative to its parent node, and a light its place in the world", () => {
  const { triple, between } = dice(2)
  for (let round = 0; round < 50; round++) {
    const position = triple(-2, 2)
    const leaf = part('node', { type: 'sphere', position: () => position })
    const light = part('light', { type: 'point' })
    const inner = group(leaf, light)
    const union = part('node', { type: 'union' }, false, group(inner))
    for (const object of [union, inner, inner.parent]) {
      object.position.set(...triple(-2, 2))
      object.rotation.set(...triple(-3, 3))
      object.scale.setScalar(between(0.5, 2))
    }
    const { shapes, lights } = new SceneCollector().collect(group(union))
    const [node] = shapes[0].children
    expect([Object.keys(shapes[0]), Object.keys(node)]).toEqual([
      ['type', 'children'],
      ['type', 'matrix'],
    ])
    const matrix = node.matrix(FIRST_FRAME)
    expect(leaf.position.toArray()).toEqual(position)
    union.updateMatrixWorld()
    const expected = new Matrix4().copy(union.matrixWorld).invert().multiply(leaf.matrixWorld)
    const close = (numbers) => numbers.map((number) => expect.closeTo(number, 8))
    expect(matrix).toEqual(close(expected.elements))
    expect(lights[0].position(FIRST_FRAME)).toEqual(close(light.matrixWorld.elements.slice(12, 15)))
  }
})

test("a node with a ref keeps its matrix function until a transform's prop or its ancestry changes", () => {
  const leaf = part('node', {}, true)
  const [root, collector] = [group(leaf), new SceneCollector()]
  const render = (fields) => {
    leaf.raymarchPart = { role: 'node', fields: { type: 'sphere', ...fields }, hasRef: true }
    const { matrix } = collector.collect(root).shapes[0]
    return { matrix, x: matrix(FIRST_FRAME)[12] }
  }
  const first = render({ scale: [1, 2, 3], radius: 1 })
  expect(render({ scale: [1, 2, 3], radius: 2 }).matrix).toBe(first.matrix)
  expect(() => render({ scale: [1, 2, NaN] })).toThrow('shapes[0].scale: expected')

  const position = () => [2, 0, 0]
  expect([render({ position: () => [1, 0, 0] }).x, render({ position }).x]).toEqual([1, 2])
  root.add(group(leaf).translateX(3))
  expect(render({ position }).x).toBe(5)
})

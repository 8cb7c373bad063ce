import * as presets from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { loaded } from '../support/baked.ts'
import { sampleField } from '../support/field.ts'
import { dice } from '../support/random.ts'
import { expectSafe } from '../support/safe-field.ts'
import { OPERATORS, randomNode, SHAPES } from '../support/random-scene.ts'

const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]))
const smin = (a, b, k) => Math.min(a, b) - (k > 0 ? Math.max(k - Math.abs(a - b), 0) ** 2 / (4 * k) : 0)
const cloud = (random, count, reach) => Array.from({ length: count }, () => random.triple(-reach, reach))

describe('the field is 1-Lipschitz, and within its bounds', () => {
  test.each(Object.keys(SHAPES))('%s', (name) => {
    const random = dice(1)
    expectSafe({ shapes: [SHAPES[name](random)] }, random)
  })

  test('plane', () => expectSafe({ shapes: [{ type: 'plane', scale: [1, 3, 2] }] }, dice(1)))

  test.each(Object.keys(OPERATORS))('%s', (name) => {
    const random = dice(2)
    expectSafe({ shapes: [OPERATORS[name](random, () => randomNode(random, 0))] }, random)
  })

  test.each([1, 2, 3, 4, 5, 6])('random tree %i', (seed) => {
    const random = dice(seed)
    expectSafe({ shapes: [randomNode(random, 4)] }, random)
  })

  test.each(Object.entries(presets))('preset %s', async (_, preset) => {
    // A logo has a field only while a material holds it.
    const material = new RaymarchMaterial(preset())
    onTestFinished(() => material.dispose())
    await loaded(material)
    expectSafe(preset(), dice(3), 2)
  })
})

describe('the field equals a sum done on the CPU', () => {
  function expectField(shapes, points, expected, tolerance = 1e-4) {
    const { gaps } = sampleField({ shapes }, points)
    expect(Math.max(...points.map((point, index) => Math.abs(gaps[index] - expected(point))))).toBeLessThan(tolerance)
  }

  test("nested transforms compose as three's do", () => {
    const random = dice(4)
    const steps = [0, 1].map(() => ({
      position: random.triple(-1, 1),
      rotation: random.triple(-3, 3),
      scale: random.between(0.5, 2),
    }))
    const [outer, inner] = steps.map(({ position, rotation, scale }) =>
      new Matrix4().compose(
        new Vector3(...position),
        new Quaternion().setFromEuler(new Euler(...rotation)),
        new Vector3().setScalar(scale),
      ),
    )
    const inverse = outer.clone().multiply(inner).invert()
    const ring = ({ x, y, z }) => (Math.hypot(Math.hypot(x, z) - 0.5, y) - 0.1) * steps[0].scale * steps[1].scale
    const expected = (point) => ring(new Vector3(...point).applyMatrix4(inverse))
    const torus = { type: 'torus', radius: 0.5, tube: 0.1 }
    expectField(
      [{ type: 'union', ...steps[0], children: [{ ...torus, ...steps[1] }] }],
      cloud(random, 400, 3),
      expected,
    )
    expectField(
      [{ type: 'union', ...steps[0], children: [{ ...torus, matrix: inner.elements }] }],
      cloud(random, 400, 3),
      expected,
    )
  })

  test('a repeat finds the nearest copy, even one that reaches over several cells', () => {
    const offset = [1.7, 0, 0.2]
    const centres = [-1.5, -0.5, 0.5, 1.5].flatMap((x) =>
      [-1, 0, 1].map((z) => [0.8 * x + offset[0], 0, 1.1 * z + offset[2]]),
    )
    const repeat = {
      type: 'repeat',
      spacing: [0.8, 0, 1.1],
      count: [4, 0, 3],
      children: [{ type: 'sphere', radius: 0.7, position: offset }],
    }
    expectField([repeat], cloud(dice(5), 1000, 4), (point) =>
      Math.min(...centres.map((centre) => distance(point, centre) - 0.7)),
    )
  })

  test.each([
    [
      'cone',
      { radius: 0.5, height: 1.2 },
      (u, turn) => (u < 0.4 ? [1.25 * u, -0.6] : [(0.5 * (1 - u)) / 0.6, -0.6 + 2 * (u - 0.4)]).concat(turn),
    ],
    [
      'ellipsoid',
      { radii: [0.7, 0.25, 0.7] },
      (u, turn) => [0.7 * Math.sin(Math.PI * u), 0.25 * Math.cos(Math.PI * u), turn],
    ],
    [
      'cylinder',
      { radius: 0.4, height: 1 },
      (u) => (u < 0.25 ? [1.6 * u, -0.5] : u < 0.75 ? [0.4, 2 * u - 1] : [1.6 * (1 - u), 0.5]),
    ],
  ])('%s: as far as the nearest point of its outline', (type, fields, outline) => {
    const samples = Array.from({ length: 4001 }, (_, index) => outline(index / 4000))
    const points = cloud(dice(6), 300, 1)
    const { gaps } = sampleField({ shapes: [{ type, ...fields }] }, points)
    const nearest = ([x, y, z]) =>
      Math.min(...samples.map(([radius, height]) => Math.hypot(Math.hypot(x, z) - radius, y - height)))
    expect(Math.max(...points.map((point, index) => Math.abs(Math.abs(gaps[index]) - nearest(point))))).toBeLessThan(
      2e-3,
    )
  })

  test('a crowd folds its nested unions and subtractions in order', () => {
    const random = dice(7)
    const tree = (depth) =>
      depth === 0 || random.chance(0.3)
        ? { type: 'sphere', radius: random.between(0.2, 0.6), position: random.triple(-1, 1) }
        : {
            type: random.pick(['union', 'subtract']),
            blend: random.pick([undefined, 0.2, 0.5]),
            children: [0, 1, 2].map(() => tree(depth - 1)),
          }
    const root = {
      type: 'subtract',
      blend: 0.1,
      children: [
        { type: 'union', blend: 0.3, children: Array.from({ length: 20 }, () => tree(3)) },
        ...Array.from({ length: 15 }, () => tree(1)),
      ],
    }
    const evaluate = (node, point) =>
      node.type === 'sphere'
        ? distance(point, node.position) - node.radius
        : node.children
            .map((child) => evaluate(child, point))
            .reduce((a, b) => (node.type === 'union' ? smin(a, b, node.blend) : -smin(-a, b, node.blend)))
    expectField([root], cloud(random, 400, 2), (point) => evaluate(root, point))
  })

  test('a scene with more values than a phone has uniforms reads them from a texture', () => {
    const random = dice(8)
    const centres = cloud(random, 100, 2)
    const code = 'float map(vec3 p) { return length(p) - 0.1; }'
    const shapes = centres.map((centre) => ({
      type: 'glsl',
      code,
      position: () => centre,
      color: random.triple(0, 1),
      stepFactor: () => 1,
    }))
    expectField(shapes, cloud(random, 200, 2), (point) =>
      Math.min(...centres.map((centre) => distance(point, centre) - 0.1)),
    )
  })
})

// The same solid, spelt in two ways, gives the same picture.
import { RaymarchMaterial } from 'raymarch-kit/three'
import { Matrix4, Vector3 } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { drawScene } from '../support/compare.ts'
import { sampleField } from '../support/field.ts'
import { dice } from '../support/random.ts'
import { difference, draw } from '../support/stage.ts'

const FLAT = [1.5, 0.1, 1.5]
const ALOFT = { position: [0, 1, 0] }
const GLOW = { glow: { color: '#f40', radius: 0.4 } }

const onFloor = (shapes, settings = {}) => ({
  shapes: [{ type: 'plane' }, ...shapes],
  camera: { position: [2.2, 3, 4.6], target: [0.3, 0.4, 0], fov: 30 },
  ...settings,
})
const apart = (first, second, settings?) =>
  difference(drawScene(onFloor(first, settings)), drawScene(onFloor(second, settings)))

/** The same, for the corner of the picture that holds the shadow and not the shape. */
function shadowsApart(first, second) {
  const [a, b] = [first, second].map((shapes) => {
    const { width, height, pixels } = drawScene(onFloor(shapes))
    const isInCorner = (pixel) => pixel % width > 0.56 * width && pixel / width < 0.56 * height
    return { width, height, pixels: pixels.filter((_, index) => isInCorner(index >> 2)) }
  })
  return difference(a, b)
}

const random = dice(1)
const POINTS = Array.from({ length: 600 }, () => random.triple(-1.5, 1.5))
const fieldOf = (shapes, points = POINTS) => sampleField({ shapes }, points).gaps
function expectSameField(first, second) {
  const expected = fieldOf(second)
  expect(Math.max(...fieldOf(first).map((value, index) => Math.abs(value - expected[index])))).toBeLessThan(1e-3)
}

/** Enough shapes to make a crowd, out of the way. */
const BYSTANDERS = Array.from({ length: 14 }, (_, index) => ({ type: 'sphere', position: [index, 9, 0] }))

describe('an uneven scale', () => {
  const turned = { position: [0.1, 0.2, 0], rotation: [0.3, 0.5, 0.2] }
  test.each([
    [{ type: 'box' }, { type: 'box', size: FLAT }],
    [{ type: 'sphere' }, { type: 'ellipsoid', radii: [0.75, 0.05, 0.75] }],
    [{ type: 'cylinder' }, { type: 'cylinder', radius: 0.6, height: 0.1 }],
    [{ type: 'cone' }, { type: 'cone', radius: 0.75, height: 0.1 }],
  ])('of %j has the field of %j: fixed, moving, and in a blended crowd', (unit, sized) => {
    expectSameField([{ ...unit, ...turned, scale: FLAT }], [{ ...sized, ...turned }])
    const matrix = () => new Matrix4().scale(new Vector3(...FLAT)).elements
    const crowd = (shape) => [{ type: 'union', blend: 0.4, children: [shape, { type: 'torus' }, ...BYSTANDERS] }]
    expectSameField(crowd({ type: 'union', matrix, children: [unit] }), crowd(sized))
  })

  test.each([[0], [1]])('of a box at y = %i lights the floor as its size does', (y) => {
    const position = [0, y, 0]
    expect(apart([{ type: 'box', position, scale: FLAT }], [{ type: 'box', position, size: FLAT }], GLOW)).toBeLessThan(
      0.2,
    )
  })

  const code = 'float map(vec3 p) { return length(p) - 0.5; }'
  test.each([
    ['a glsl ball', { type: 'glsl', code }],
    ['a glsl ball with bounds', { type: 'glsl', code, bounds: 1 }],
    ['a blend', { type: 'union', blend: 0.01, children: [{ type: 'sphere' }, { type: 'sphere', radius: 0.2 }] }],
  ])('of %s lights the floor as an ellipsoid does', (_, ball) => {
    const ellipsoid = { type: 'ellipsoid', radii: [0.75, 0.05, 0.75], ...ALOFT }
    expect(shadowsApart([{ ...ball, ...ALOFT, scale: FLAT }], [ellipsoid])).toBeLessThan(2)
  })

  test('stretches a blend with its fillets', () => {
    const children = [-0.45, 0.45].map((x) => ({ type: 'sphere', position: [x, 0, 0] }))
    const blend = { type: 'union', blend: 0.8, children }
    const stretched = POINTS.map((point) => point.map((part, axis) => part * FLAT[axis]))
    expect(fieldOf([{ ...blend, scale: FLAT }], stretched).map(Math.sign)).toEqual(fieldOf([blend]).map(Math.sign))
  })

  test('that comes and goes in motion takes no new shader, and one that is set later is drawn right', () => {
    const material = new RaymarchMaterial(
      onFloor([{ type: 'sphere', ...ALOFT, scale: ({ time }) => (time ? FLAT : 1) }]),
    )
    onTestFinished(() => material.dispose())
    const expected = drawScene(onFloor([{ type: 'ellipsoid', ...ALOFT, radii: [0.75, 0.05, 0.75] }]))
    draw(material)
    const { traceShader } = material
    expect(difference(draw(material, { time: 1 }), expected)).toBeLessThan(0.2)
    expect(material.traceShader).toBe(traceShader)
    for (const scale of [1, 2, FLAT]) {
      material.scene = onFloor([{ type: 'sphere', ...ALOFT, scale }])
      draw(material)
    }
    expect(difference(draw(material), expected)).toBeLessThan(0.2)
  })
})

describe('a scale of 0', () => {
  const ball = { type: 'sphere', position: [0, 0.5, 0] }
  const gone = { ...ball, position: [0.3, 0.9, 0], scale: 0 }

  test('leaves no shadow, glow, occlusion or blend', () => {
    const code = 'float map(vec3 p) { return length(p) - 0.5; }'
    const shapes = [
      { type: 'union', blend: 0.5, children: [gone, gone] },
      { type: 'box', ...ALOFT, scale: [1, 0, 1] },
      { type: 'twist', position: [1, 0.2, 0], scale: () => 0, children: [ball] },
      { type: 'glsl', code, position: [-1, 0.2, 0], matrix: new Matrix4().makeScale(0, 0, 0).elements },
    ]
    expect(apart(shapes, [], GLOW)).toBeLessThan(0.2)
  })

  test.each(['union', 'subtract'])('changes nothing in a blended %s, or in a crowd', (type) => {
    const join = (children) => [{ type, blend: 0.5, children }]
    expectSameField(join([ball, gone]), [ball])
    expectSameField(join([ball, gone, ...BYSTANDERS]), join([ball, ...BYSTANDERS]))
  })

  test('is reached smoothly: two shapes in a blend dwindle, and are as large as ever at ordinary sizes', () => {
    const radiusAt = (scale) => {
      const children = Array(2).fill({ type: 'sphere', scale })
      return 1 - fieldOf([{ type: 'union', blend: 0.5, children }], [[1, 0, 0]])[0]
    }
    for (const scale of [1, 0.15]) expect(radiusAt(scale)).toBeCloseTo(0.5 * scale + 0.5 / 4, 4)
    const radii = [0.1, 0.07, 0.05, 0.035, 0.027, 0.02].map(radiusAt)
    const losses = radii.slice(1).map((radius, index) => radii[index] - radius)
    expect(Math.min(...losses)).toBeGreaterThan(0)
    expect(Math.max(...losses)).toBeLessThan(0.06)
    expect(radii.at(-1)).toBeLessThan(0.01)
  })

  test('is not confused with a small scene that is seen from near by', () => {
    const scene = { shapes: [{ type: 'sphere', scale: 1e-3 }], camera: { position: [0, 0, 5e-3], target: [0, 0, 0] } }
    expect(sampleField(scene, [[1e-3, 0, 0]]).gaps[0]).toBeCloseTo(5e-4, 6)
  })
})

describe('what was carved away casts no shadow', () => {
  const box = (size, position = [0, 0, 0]) => ({ type: 'box', size, position })
  const carved = [box(1.4), box(1.2, [0.3, 0.4, 0.4])]
  const slabs = [
    box([0.4, 1.4, 1.4], [-0.5, 0, 0]),
    box([1.4, 0.5, 1.4], [0, -0.45, 0]),
    box([1.4, 1.4, 0.5], [0, 0, -0.45]),
  ]

  test.each([
    ['as it is', {}],
    ['turning', { rotation: () => [0, -0.6, 0] }],
  ])('a box less a box is three slabs: %s', (_, fields) => {
    const solid = (type, children) => [{ type, ...ALOFT, ...fields, children }]
    expect(apart(solid('subtract', carved), solid('union', slabs))).toBeLessThan(2.5)
  })

  // Two balls bite through a third from either side, and leave a ring that the light shines through.
  const [OUTER, BITE, APART] = [0.8, 0.75, 0.25]
  const rimHeight = (OUTER ** 2 - BITE ** 2 + APART ** 2) / (2 * APART)
  // The true distance outside that ring: to its outer wall, to its inner wall or to the rim between them.
  const RING = `float map(vec3 p) {
    vec2 q = vec2(length(p.xz), abs(p.y)), rim = vec2(${Math.sqrt(OUTER ** 2 - rimHeight ** 2)}, ${rimHeight});
    vec2 fromBite = q - vec2(0.0, ${APART});
    float outer = length(q) - ${OUTER}, inner = ${BITE} - length(fromBite);
    bool facesOuter = outer > 0.0 && rim.x * q.y < rim.y * q.x;
    bool facesInner = inner > 0.0 && rim.x * fromBite.y < (rim.y - ${APART}) * fromBite.x;
    if (facesOuter || facesInner || max(outer, inner) < 0.0) return max(outer, inner);
    return distance(q, rim);
  }`

  test.each([
    ['alone', []],
    ['in a crowd', BYSTANDERS],
  ])('round carvers leave the shadow of the true distance: %s', (_, others) => {
    const placed = { position: [0, 1, 0], rotation: [0.5, 0, 0.6] }
    const bites = [APART, -APART].map((y) => ({ type: 'sphere', radius: BITE, position: [0, y, 0] }))
    const ring = { type: 'subtract', ...placed, children: [{ type: 'sphere', radius: OUTER }, ...bites, ...others] }
    expect(shadowsApart([ring], [{ type: 'glsl', code: RING, ...placed }])).toBeLessThan(2)
  })
})

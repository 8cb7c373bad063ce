// A baked mesh, cell by cell, against the formula of the solid that it stands for.
import {
  BoxGeometry,
  BufferGeometry,
  Float32BufferAttribute,
  Matrix4,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three'
import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { positionsAlong } from '../distances.ts'
import { fromHalf } from '../halves.ts'
import { finish, Job } from './slices.ts'
import { bakeVolume } from './volume.ts'

const DETAIL = 32
const part = (geometry, matrix = new Matrix4()) => ({ geometry, matrix })
const bake = (...parts) => finish(bakeVolume(parts, DETAIL, 'model'))

/** Calls `visit` with each cell's place and distance, in cells. */
function eachCell({ texture: { image }, halfGrid }, visit) {
  const [xs, ys, zs] = halfGrid.map((half, axis) => {
    const margin = ([image.width, image.height, image.depth][axis] - 2 * half - 1) / 2
    return positionsAlong(2 * half + 1, margin).map((place) => place - half)
  })
  const point = new Vector3()
  let at = 0
  for (const z of zs) for (const y of ys) for (const x of xs) visit(point.set(x, y, z), fromHalf(image.data[at++]))
}

/** The greatest error in cells: at the surface, and anywhere. `exact` is for a solid whose longest side is `longest`. */
function errorsOf(volume, longest, exact) {
  const scale = DETAIL / longest
  let [near, anywhere] = [0, 0]
  eachCell(volume, (point, distance) => {
    const expected = scale * exact(point.divideScalar(scale))
    if (Math.abs(expected) < 1) near = Math.max(near, Math.abs(distance - expected))
    anywhere = Math.max(anywhere, Math.abs(distance - expected) - 0.01 * Math.abs(expected))
  })
  return { near, anywhere }
}

const ball = () => new SphereGeometry(1, 24, 16)
const toBall = (point) => point.length() - 1

function withFaces(geometry, change) {
  const corners = Array.from(geometry.index.array)
  const faces = Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3))
  return geometry.setIndex(faces.flatMap(change))
}

const random = dice(1)
const BALLS = {
  'a few smooth faces': () => [part(ball())],
  'faces that are flipped at random': () => [
    part(withFaces(ball(), (face) => (random.chance(0.5) ? face.reverse() : face))),
  ],
  'every face twice': () => [part(withFaces(ball(), (face) => [...face, ...face.toReversed()]))],
  'no shared corners or normals': () => [part(new SphereGeometry(1, 96, 48).deleteAttribute('normal').toNonIndexed())],
  'a mirrored half': () => {
    const half = new SphereGeometry(1, 12, 16, 0, Math.PI)
    return [part(half), part(half, new Matrix4().makeScale(1, 1, -1))]
  },
  'a part inside': () => [part(ball()), part(new BoxGeometry(0.8, 0.8, 0.8))],
  'millimetres, far from the origin': () => [
    part(ball(), new Matrix4().makeScale(1e-3, 1e-3, 1e-3).setPosition(5e4, 0, -3e4)),
  ],
  kilometres: () => [part(ball().scale(1e6, 1e6, 1e6))],
}

test.each(Object.keys(BALLS))('a ball with %s is a ball', (name) => {
  const volume = bake(...BALLS[name]())
  const { near, anywhere } = errorsOf(volume, 2, toBall)
  expect(near).toBeLessThan(0.1)
  // The blur rounds off the field's tip, in the middle.
  expect(anywhere).toBeLessThan(1.1)
  expect(volume.lipschitz).toBeLessThan(1.15)
})

test('a ring keeps its hole, and is centred', () => {
  const volume = bake(part(new TorusGeometry(1, 0.4, 24, 48).translate(3, 1, -2)))
  expect(volume.size).toEqual([32, 32, (32 * 0.8) / 2.8].map((side) => expect.closeTo(side, 3)))
  expect(errorsOf(volume, 2.8, ({ x, y, z }) => Math.hypot(Math.hypot(x, y) - 1, z) - 0.4).near).toBeLessThan(0.15)
})

/** The cells that lie more than `margin` inside or outside the solid, and have the wrong sign. */
function countWrongSigns(volume, longest, exact, margin) {
  const scale = DETAIL / longest
  let wrong = 0
  eachCell(volume, (point, distance) => {
    const expected = scale * exact(point.divideScalar(scale))
    if (Math.abs(expected) > margin && expected * distance < 0) wrong++
  })
  return wrong
}

test('parts that overlap are one solid, with no faces inside', () => {
  const volume = bake(part(ball().translate(-0.5, 0, 0)), part(ball().translate(0.5, 0, 0)))
  const toPair = ({ x, y, z }) => Math.hypot(Math.abs(x) - 0.5, y, z) - 1
  expect(countWrongSigns(volume, 3, toPair, 0.4)).toBe(0)
  // Each ball's far side passes through the other's middle, where the solid is over 9 cells deep.
  const there = []
  eachCell(volume, ({ x, y, z }, distance) => Math.hypot(x - 16 / 3, y, z) < 1 && there.push(distance))
  expect(Math.max(...there)).toBeCloseTo(-9, -0.3)
})

test('small holes are closed, and a large one gets a flat lid', () => {
  const moth = dice(2)
  const eaten = withFaces(ball(), (face) => (moth.chance(0.08) ? [] : face))
  expect(countWrongSigns(bake(part(eaten)), 2, toBall, 0.7)).toBe(0)

  const axis = new Vector3(0, 1, 0).applyAxisAngle(new Vector3(1, 0, 0), 0.5).applyAxisAngle(new Vector3(0, 1, 0), 0.8)
  const open = new SphereGeometry(1, 24, 16, 0, 2 * Math.PI, 0.45, Math.PI).rotateX(0.5).rotateY(0.8)
  const toCut = (point) => Math.max(toBall(point), point.dot(axis) - Math.cos(0.45))
  expect(countWrongSigns(bake(part(open)), 2, toCut, 1)).toBe(0)
})

test.each([1, 2, 3])('a sheet at any angle is whole, and thin (seed %i)', (seed) => {
  const [x, y] = seed === 1 ? [0, 0] : dice(seed).triple(0, 3)
  const turn = new Matrix4().makeRotationX(x).multiply(new Matrix4().makeRotationY(y))
  const sheet = new PlaneGeometry(2, 2).applyMatrix4(turn)
  sheet.computeBoundingBox()
  const scale = DETAIL / Math.max(...sheet.boundingBox.getSize(new Vector3()))
  turn.invert()
  let [inside, wrong] = [0, 0]
  eachCell(bake(part(sheet)), (point, distance) => {
    point.applyMatrix4(turn)
    const toSheet = Math.hypot(Math.max(Math.abs(point.x) - scale, 0), Math.max(Math.abs(point.y) - scale, 0), point.z)
    inside += Number(distance < 0)
    if (distance < 0 ? toSheet > 1.6 : toSheet < 0.7) wrong++
  })
  expect(wrong).toBe(0)
  expect(inside).toBeGreaterThan(4 * scale * scale)
})

const corners = (...numbers) => new BufferGeometry().setAttribute('position', new Float32BufferAttribute(numbers, 3))

test.each([
  [new BufferGeometry(), 'model: the model has no triangles'],
  [corners(1, 1, 1, 1, 1, 1, 1, 1, 1), 'model: the model has no size'],
  [corners(0, 0, 0, 1, NaN, 0, 0, 1, 0), "model: the model's vertex 1 is missing, or is not a number"],
  [corners(0, 0, 0, 1, 0, 0, 0, 1, 0).setIndex([0, 1, 7]), 'vertex 7 is missing'],
])('a wrong geometry is refused (%#)', (geometry, message) => {
  expect(() => bake(part(geometry))).toThrow(message)
})

test('too many triangles are refused before any is read', () => {
  const many = Array(2000).fill(part(ball()))
  expect(() => bakeVolume(many, DETAIL, 'model').next()).toThrow('1440000 triangles, and the most is 1000000')
})

test('a job that is paused does no work, and holds up no other', async () => {
  const steps = []
  function* work(name) {
    yield void steps.push(name)
    return name
  }
  const [paused, wanted] = [new Job(work('paused')), new Job(work('wanted'))]
  paused.poll()
  paused.pause()
  await expect.poll(() => wanted.poll()).toBe('wanted')
  expect(steps).toEqual(['wanted'])
  await expect.poll(() => paused.poll()).toBe('paused')
})

// A crowd's lists lose no shape and keep their order, however long they get, up to the limit of 10,000 shapes.
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { drawScene, strays } from '../support/compare.ts'
import { dice } from '../support/random.ts'
import { scatter } from '../support/random-scene.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

const LIMIT = 10_000
const DISTANCE = 30
const ball = (position, radius, fields) => ({ type: 'sphere', position, radius, ...fields })

/** A camera on the z axis that sees from -`reach` to `reach` at the origin. */
const facing = (reach) => ({
  position: [0, 0, DISTANCE],
  target: [0, 0, 0],
  fov: (360 / Math.PI) * Math.atan(reach / DISTANCE),
})

test.each([
  ['in rows', 1],
  ['shuffled', 3571],
])('each of 10,000 shapes is drawn in its own place, %s', (_, stride) => {
  const [SIDE, PIXELS_APART] = [100, 5]
  const cells = Array.from({ length: LIMIT }, (_cell, index) => (index * stride) % LIMIT).map((cell) => [
    cell % SIDE,
    Math.floor(cell / SIDE),
  ])
  const shapes = cells.map((cell) => ball([...cell.map((along) => (along + 0.5) / 10 - 5), 0], 0.03))
  const side = SIDE * PIXELS_APART
  const picture = drawScene({ shapes, camera: facing(5), view: 'silhouette' }, { width: side, height: side })
  const levelsAt = (offset) =>
    cells.map(([x, y]) => pixelAt(picture, (x + offset) * PIXELS_APART, (y + offset) * PIXELS_APART)[0])
  expect(Math.min(...levelsAt(0.5))).toBeGreaterThan(200)
  expect(Math.max(...levelsAt(0))).toBeLessThan(128)
})

test('of 10,000 shapes in one place, the first, the last and one between all show', () => {
  const seen = [ball([-0.4, 0, 0], 0.5), ball([0, 0.4, 0], 0.5), ball([0.4, 0, 0], 0.5)]
  const hidden = Array(LIMIT).fill(ball([0, 0.2, 0], 0.2))
  const shapes = Object.assign(hidden, { 0: seen[0], 5000: seen[1], [LIMIT - 1]: seen[2] })
  const pictureOf = (given) =>
    drawScene({ shapes: given, camera: facing(1), view: 'normals' }, { width: 24, height: 24 })
  expect(difference(pictureOf(shapes), pictureOf(seen))).toBeLessThan(2)
})

// A blend swells and takes on colour with each shape, by an amount that depends on their order.
test('piles of every size from 1 to 36 blend as they do with no lists', () => {
  const { triple } = dice(3)
  const members = Array.from({ length: 36 }, (_, pile) =>
    Array.from({ length: pile + 1 }, () =>
      ball([(pile % 6) - 2.5, Math.floor(pile / 6) - 2.5, 0], 0.15, { color: triple(0, 1), emission: triple(0, 1) }),
    ),
  )
  // Dealt out in turn, so that no pile's members are neighbours in the crowd.
  const children = members.flatMap((_, turn) => members.flatMap((pile) => pile.slice(turn, turn + 1)))
  const scene = { shapes: [{ type: 'union', blend: 0.15, children }], camera: facing(3), lights: [] }
  const size = { width: 66, height: 66 }
  const [listed, plain] = [scene, { ...scene, march: 'plain' }].map((each) => drawScene(each, size))
  const middles = (picture) =>
    members.flatMap((_, pile) => pixelAt(picture, 11 * (pile % 6) + 5, 11 * Math.floor(pile / 6) + 5))
  const expected = middles(plain)
  expect(new Set(expected).size).toBeGreaterThan(20)
  expect(Math.max(...middles(listed).map((level, at) => Math.abs(level - expected[at])))).toBeLessThanOrEqual(2)
  expect(strays(listed, plain)).toBeLessThan(0.1)
})

test('the textures of a crowd at the limit take less than 16 MB', () => {
  const gl = renderer.getContext()
  const spies = [vi.spyOn(gl, 'texStorage2D'), vi.spyOn(gl, 'texImage2D')]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  const material = new RaymarchMaterial({
    shapes: scatter(dice(1), LIMIT, () => ({ type: 'box', rotation: [1, 2, 3] })),
    view: 'silhouette',
  })
  onTestFinished(() => material.dispose())
  draw(material, { width: 8, height: 8 })
  expect(material.error).toBeUndefined()
  const sizes = spies.flatMap((spy) => spy.mock.calls).map(([, , , width, height]) => [width, height])
  expect(Math.max(...sizes.flat())).toBeLessThanOrEqual(2048)
  // No format takes more than 16 bytes a texel.
  const bytes = sizes.reduce((sum, [width, height]) => sum + 16 * width * height, 0)
  expect(bytes).toBeGreaterThan(16 * LIMIT)
  expect(bytes).toBeLessThan(16e6)
})

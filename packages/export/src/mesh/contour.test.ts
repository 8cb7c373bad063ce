import { BufferAttribute, BufferGeometry, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { eulerNumberOf, flawsOf, trianglesOf, vectorsOf, volumeOf } from '../../../../tests/support/mesh.ts'
import { dice } from '../../../../tests/support/random.ts'
import { contour } from './contour.ts'

/** Meshes a field around the middle of a lattice. `samples` counts how often that was asked. */
async function meshOf(side, fieldAt, clearanceOf = Math.abs) {
  const point = new Vector3()
  let samples = 0
  const sample = async (count, place, take) => {
    samples += count
    for (let index = 0; index < count; index++) {
      place(index, point)
      const field = fieldAt(point.subScalar(side / 2))
      take(index, field, clearanceOf(field))
    }
  }
  const mesh = await contour({ cells: [side, side, side], sample, breathe: async () => {} }, () => {})
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(mesh.indices, 1))
    .setAttribute('position', new BufferAttribute(mesh.points, 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals, 3))
  return Object.assign(geometry.translate(-side / 2, -side / 2, -side / 2), { samples })
}

test('a field of pure noise, which meets every case of a cell, gives a closed manifold', async () => {
  for (let seed = 1; seed <= 4; seed++) {
    const { between } = dice(seed)
    const side = 12
    const values = Array.from({ length: (side + 2) ** 3 }, () => between(-0.5, 0.5))
    const noise = (point) => {
      const [x, y, z] = point.toArray().map((part) => part + side / 2)
      let sum = 0
      for (let corner = 0; corner < 8; corner++) {
        const [i, j, k] = [x, y, z].map((part, axis) => Math.floor(part) + ((corner >> axis) & 1))
        const weight = (1 - Math.abs(x - i)) * (1 - Math.abs(y - j)) * (1 - Math.abs(z - k))
        sum += weight * (values[i + (side + 2) * (j + (side + 2) * k)] ?? 1)
      }
      return Math.max(sum, Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) - 5.4)
    }
    // A clearance of a cell makes every sharp vertex count as stray, so that no crease is split.
    const mesh = await meshOf(side, noise, () => seed % 2)
    expect(mesh.index.count).toBeGreaterThan(5000)
    expect(flawsOf(mesh), `seed ${seed}`).toEqual([])
  }
})

test('a box keeps its edges, its corners and flat faces, however it is turned', async () => {
  const half = new Vector3(7.3, 5.1, 6.2)
  for (let seed = 1; seed <= 12; seed++) {
    const { between } = dice(seed)
    const turn = new Quaternion(...[0, 0, 0, 0].map(() => between(-0.5, 0.5))).normalize()
    const beyond = (point) => point.toArray().map((part, axis) => Math.abs(part) - half.getComponent(axis))
    const mesh = await meshOf(28, (point) => Math.max(...beyond(point.applyQuaternion(turn))))
    mesh.applyQuaternion(turn)
    const points = vectorsOf(mesh, 'position')
    expect(flawsOf(mesh)).toEqual([])
    expect(eulerNumberOf(mesh)).toBe(2)
    expect(volumeOf(mesh) / (8 * half.x * half.y * half.z)).toBeCloseTo(1, 3)
    expect(Math.max(...points.map((point) => Math.abs(Math.max(...beyond(point)))))).toBeLessThan(0.16)

    const corners = points.filter((point) => Math.hypot(...beyond(point)) < 0.1)
    const cornerCount = new Set(corners.map((point) => point.toArray().map(Math.sign).join())).size
    const isFlat = (normal) => Math.max(...normal.toArray().map(Math.abs)) > 0.999
    const areaOf = (triangles) => triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0)
    const triangles = trianglesOf(mesh)
    const outward = triangles.filter(
      (each) => isFlat(each.getNormal(new Vector3())) && each.getNormal(new Vector3()).dot(each.a) > 0,
    )
    const normals = vectorsOf(mesh, 'normal')
    expect(cornerCount).toBe(8)
    expect(areaOf(outward) / areaOf(triangles)).toBeGreaterThan(0.99)
    expect(normals.filter(isFlat).length / normals.length).toBeGreaterThan(0.95)
  }
})

test('a ball has its volume, and a ring its hole, from samples near the surface alone', async () => {
  const ball = await meshOf(200, (point) => point.length() - 20)
  expect(volumeOf(ball) / ((4 / 3) * Math.PI * 20 ** 3)).toBeCloseTo(1, 2)
  expect(ball.samples).toBeLessThan(0.02 * 200 ** 3)
  const ring = await meshOf(32, ({ x, y, z }) => Math.hypot(Math.hypot(x, z) - 9, y) - 3.3)
  expect([flawsOf(ring), eulerNumberOf(ring)]).toEqual([[], 0])
})

test('a field that overstates its distance on one side still gives a closed mesh', async () => {
  const ball = await meshOf(48, (point) => (point.length() - 15.2) * (point.x > 0 ? 30 : 1))
  expect([flawsOf(ball), eulerNumberOf(ball)]).toEqual([[], 2])
})

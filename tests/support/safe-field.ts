// The seeded test of a scene's slope and bounds.
import type { Scene } from '@raymarch-kit/scene'
import { Vector3 } from 'three'
import { expect } from 'vitest'
import { sampleField } from './field.ts'
import type { Dice } from './random.ts'

const PAIRS = 12_000
const distance = (a: number[], b: number[]): number => new Vector3(...a).distanceTo(new Vector3(...b))

/** Pairs from 0.01 to 1 apart, most of them near the shapes. */
export function expectSafe(scene: Scene, random: Dice, reach = 1): void {
  const points = Array.from({ length: PAIRS }, (_, index) => {
    const first = random.triple(-1, 1).map((value) => value * reach * [0.8, 1.6, 5][index % 3])
    const [toward, apart] = [new Vector3(...random.triple(-1, 1)).normalize(), 10 ** random.between(-2, 0)]
    return [first, new Vector3(...first).addScaledVector(toward, apart).toArray()]
  }).flat()
  const { checked, gaps, steps } = sampleField(scene, points)
  const slopes = Array.from(
    { length: PAIRS },
    (_, pair) => Math.abs(steps[2 * pair] - steps[2 * pair + 1]) / distance(points[2 * pair], points[2 * pair + 1]),
  )
  // The margin is for 32-bit floats, and for a software renderer's sine.
  expect(Math.max(...slopes)).toBeLessThan(1.01)
  expect(Math.max(...slopes)).toBeGreaterThan(0.05)

  // How fast a field of the user's own grows is not the kit's to promise.
  const { low, high } = checked.root!.extent
  const boundError = JSON.stringify(scene).includes('"glsl"') ? Infinity : checked.root!.extent.boundError
  const outside = (point: number[]): number =>
    Math.hypot(...point.map((value, axis) => Math.max(low[axis] - value, value - high[axis], 0)))
  expect(
    points.filter((point, index) => outside(point) > 0 && !(gaps[index] >= outside(point) / boundError - 1e-3)),
  ).toEqual([])
}

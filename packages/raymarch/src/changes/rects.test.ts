import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { merge } from './rects.ts'

const holds = (outer, inner) => outer.every((side, at) => (at < 2 ? side <= inner[at] : side >= inner[at]))

test.each([1, 2, 3, 4, 5])('a few rectangles cover all that were given: seed %i', (seed) => {
  const { between } = dice(seed)
  const rects = Array.from({ length: 8 * seed }, () => {
    const [left, bottom] = [between(0, 200), between(0, 100)]
    return [left, bottom, left + between(1, 20), bottom + between(1, 20)]
  })
  const merged = merge(rects)
  expect(merged.length).toBeLessThanOrEqual(6)
  expect(rects.filter((rect) => !merged.some((outer) => holds(outer, rect)))).toEqual([])
})

test('distant rectangles stay apart, and empty ones go', () => {
  const apart = [
    [0, 0, 2, 2],
    [50, 50, 52, 52],
  ]
  expect(merge([...apart, [9, 9, 9, 20]])).toEqual(apart)
})

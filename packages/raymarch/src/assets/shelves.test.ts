import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { packShelves } from './shelves.ts'

test.each([1, 2, 3, 4])('rectangles lie apart and within their pages, and stay when one is added (seed %i)', (seed) => {
  const { between } = dice(seed)
  const sizes = Array.from({ length: 64 }, () => ({
    width: Math.ceil(between(0, 1) ** 3 * 100),
    height: Math.ceil(between(0, 60)),
  }))
  const { places, width, height, pages } = packShelves(sizes, 100)
  const taken = new Set()
  places.forEach(({ x, y, page }, index) => {
    const size = sizes[index]
    expect([x + size.width <= width, y + size.height <= height, page < pages]).toEqual([true, true, true])
    for (let at = 0; at < size.width * size.height; at++)
      taken.add(1e4 * page + 100 * (y + Math.floor(at / size.width)) + x + (at % size.width))
  })
  expect(Math.max(width, height)).toBeLessThanOrEqual(100)
  expect(taken.size).toBe(sizes.reduce((sum, size) => sum + size.width * size.height, 0))
  expect(packShelves(sizes.slice(0, -1), 100).places).toEqual(places.slice(0, -1))
})

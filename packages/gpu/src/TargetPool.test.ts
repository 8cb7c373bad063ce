import { expect, test } from 'vitest'
import { TargetPool } from './TargetPool.ts'

/** Draws at each size in turn, and gives how many sets were made and how many are held at the end. */
function draw(sizes) {
  const [pool, counts] = [new TargetPool(), { made: 0, held: 0 }]
  const create = () => (counts.made++, counts.held++, { dispose: () => counts.held-- })
  for (const size of sizes) pool.take(String(size), create)
  return counts
}

const repeated = (sizes, times) => Array(times).fill(sizes).flat()

test('a resize replaces the set', () => {
  expect(draw([1, 1, 2, 3, 4, 4])).toEqual({ made: 4, held: 1 })
})

test.for([[[1, 2]], [[1, 1, 1, 1, 1, 1, 2]], [[1, 2, 3]]])(
  'sizes that come by turns as %j are made at most twice',
  ([sizes]) => {
    const { made, held } = draw(repeated(sizes, 50))
    expect(held).toBe(new Set(sizes).size)
    expect(made).toBeLessThanOrEqual(2 * held)
  },
)

test('a size that stops coming is freed', () => {
  expect(draw([...repeated([1, 2], 5), ...repeated([1], 20)]).held).toBe(1)
})

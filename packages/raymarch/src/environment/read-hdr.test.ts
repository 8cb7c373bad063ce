import { fromHalf } from '@raymarch-kit/field'
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js'
import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { readHdr } from './read-hdr.ts'

const [WIDTH, HEIGHT] = [40, 6]

/** Packed rows, as every real tool writes them: runs and literal stretches of random lengths. */
function packedFile(seed, lineEnd = '\n') {
  const random = dice(seed)
  const whole = (low, high) => Math.floor(random.between(low, high))
  const header = ['#?RADIANCE', '# Café', 'FORMAT=32-bit_rle_rgbe', '', `-Y ${HEIGHT} +X ${WIDTH}`, ''].join(lineEnd)
  const bytes = [...new TextEncoder().encode(header)]
  for (let y = 0; y < HEIGHT; y++) {
    bytes.push(2, 2, 0, WIDTH)
    for (const [low, high] of [...Array.from({ length: 3 }, () => [0, 256]), [124, 150]]) {
      for (let left = WIDTH, count; left > 0; left -= count) {
        count = whole(1, left + 1)
        if (whole(0, 2)) bytes.push(128 + count, whole(low, high))
        else bytes.push(count, ...Array.from({ length: count }, () => whole(low, high)))
      }
    }
  }
  return Uint8Array.from(bytes)
}

test.for([1, 2, 3])("it reads what three's loader does, with either kind of line end: seed %i", (seed) => {
  const { data } = new HDRLoader().parse(packedFile(seed).buffer)
  const { halves, width, height } = readHdr(packedFile(seed))
  expect([width, height]).toEqual([WIDTH, HEIGHT])
  const flipped = (at) => (HEIGHT - 1 - Math.floor(at / (4 * WIDTH))) * 4 * WIDTH + (at % (4 * WIDTH))
  const errors = Array.from(
    halves,
    (half, at) => Math.abs(fromHalf(half) - fromHalf(data[flipped(at)])) / (fromHalf(half) + 0.01),
  )
  expect(Math.max(...errors)).toBeLessThan(0.002)
  expect(readHdr(packedFile(seed, '\r\n')).halves).toEqual(halves)
})

test('a file that is cut short anywhere is refused', () => {
  const file = packedFile(4)
  for (let length = 2; length < file.length; length++)
    expect(() => readHdr(file.subarray(0, length))).toThrow('cut short')
})

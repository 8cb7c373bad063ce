// A painted outline is ragged by a tenth of a texel. No silhouette shows that, but a highlight on a solid's side does.
import { finish, fromHalf, limitSlope, MARGIN, toHalf } from '@raymarch-kit/field'
import type { DataTexture } from 'three'

/** Three boxes in a row are close to a Gaussian. */
const BOXES = { count: 3, radius: 3 }
/** In texels. A blur moves ridges by more than this, which would thin hairlines away. */
const GREATEST_CHANGE = 0.5
const MOST_SLOPE = 1.06

/** Averages along each row of `from`, and writes the columns as the rows of `to`. */
function blurAndTranspose(from: Float32Array, to: Float32Array, width: number): void {
  const { radius } = BOXES
  const height = from.length / width
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let sum = 0
    for (let x = -2 * radius; x < width; x++) {
      sum += from[row + Math.max(0, Math.min(width - 1, x + radius))]
      if (x < 0) continue
      to[x * height + y] = sum / (2 * radius + 1)
      sum -= from[row + Math.max(0, x - radius)]
    }
  }
}

function moveTowardsBlur(distances: Float32Array, width: number, height: number): void {
  const [blurred, turned] = [distances.slice(), new Float32Array(distances.length)]
  for (let box = 0; box < BOXES.count; box++) {
    blurAndTranspose(blurred, turned, width)
    blurAndTranspose(turned, blurred, height)
  }
  // The rim, where the blur has nothing to one side, stays as it is.
  const rim = BOXES.count * BOXES.radius
  for (let y = rim; y < height - rim; y++) {
    for (let at = y * width + rim; at < (y + 1) * width - rim; at++) {
      const share = (blurred[at] - distances[at]) / GREATEST_CHANGE
      // Most texels hardly change, and there the curve is a line.
      distances[at] += GREATEST_CHANGE * (Math.abs(share) < 0.1 ? share : Math.tanh(share))
    }
  }
}

/** Smooths the uniform part of a distance field's texture, in place, and returns its Lipschitz constant. */
export function soften({ image }: DataTexture): number {
  const halves = image.data as Uint16Array
  const [width, height] = [image.width - 2 * MARGIN, image.height - 2 * MARGIN]
  const rowOf = (y: number): number => (y + MARGIN) * image.width + MARGIN
  const distances = new Float32Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = rowOf(y); x < width; x++) distances[y * width + x] = fromHalf(halves[row + x])
  }
  moveTowardsBlur(distances, width, height)
  const inner = { first: width + 1, sides: [width - 2, height - 2], strides: [1, width] }
  const lipschitz = finish(limitSlope(distances, inner, MOST_SLOPE))
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = rowOf(y); x < width; x++) halves[row + x] = toHalf(distances[y * width + x])
  }
  return lipschitz
}

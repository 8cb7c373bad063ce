// A painted outline is ragged by a tenth of a texel. No silhouette shows that, but a highlight on a solid's side does.
import { finish, fromHalf, limitSlope, MARGIN, toHalf } from '@raymarch-kit/field'
import type { DataTexture } from 'three'

/** Three boxes in a row are close to a Gaussian. */
const BOXES = { count: 3, radius: 3 }
/** In texels. A blur moves ridges by more than this, which would thin hairlines away. */
const GREATEST_CHANGE = 0.5
const MOST_SLOPE = 1.06

/** Averages along each row, and returns the columns as rows. */
function blurAndTranspose(values: Float32Array, width: number): Float32Array {
  const { radius } = BOXES
  const height = values.length / width
  const transposed = new Float32Array(values.length)
  for (let y = 0; y < height; y++) {
    const at = (x: number): number => values[y * width + Math.max(0, Math.min(width - 1, x))]
    let sum = 0
    for (let x = -2 * radius; x < width; x++) {
      sum += at(x + radius)
      if (x < 0) continue
      transposed[x * height + y] = sum / (2 * radius + 1)
      sum -= at(x - radius)
    }
  }
  return transposed
}

/** Smooths the uniform part of a distance field's texture, in place, and returns its Lipschitz constant. */
export function soften({ image }: DataTexture): number {
  const halves = image.data as Uint16Array
  const [width, height] = [image.width - 2 * MARGIN, image.height - 2 * MARGIN]
  const indexInTexture = (index: number): number =>
    (Math.floor(index / width) + MARGIN) * image.width + (index % width) + MARGIN
  const exact = new Float32Array(width * height).map((_, index) => fromHalf(halves[indexInTexture(index)]))
  let blurred: Float32Array = exact
  for (let box = 0; box < BOXES.count; box++) blurred = blurAndTranspose(blurAndTranspose(blurred, width), height)
  exact.forEach((distance, index) => {
    // The rim, where the blur has nothing to one side, stays as it is.
    const [x, y] = [index % width, Math.floor(index / width)]
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < BOXES.count * BOXES.radius) return
    const change = GREATEST_CHANGE * Math.tanh((blurred[index] - distance) / GREATEST_CHANGE)
    exact[index] += change
  })
  const inner = { first: width + 1, sides: [width - 2, height - 2], strides: [1, width] }
  const lipschitz = finish(limitSlope(exact, inner, MOST_SLOPE))
  exact.forEach((distance, index) => (halves[indexInTexture(index)] = toHalf(distance)))
  return lipschitz
}

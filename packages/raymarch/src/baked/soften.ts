// A painted outline is ragged by a tenth of a texel. No silhouette shows that, but a highlight on a solid's side does.
import { MARGIN } from '@raymarch-kit/field'
import { type DataTexture, DataUtils } from 'three'

/** Three boxes in a row are close to a Gaussian. */
const BOXES = { count: 3, radius: 3 }
/** In texels. A blur moves ridges by more than this, which would thin hairlines away. */
const GREATEST_CHANGE = 0.5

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

/** The steepest that a linear filter makes the field. In each cell that is at a corner, along the two sides that meet there. */
function greatestSlope(values: Float32Array, width: number): number {
  let most = 1
  for (let row = 0; row + width < values.length; row += width) {
    for (let at = row; at < row + width - 1; at++) {
      const across = Math.max(
        Math.abs(values[at + 1] - values[at]),
        Math.abs(values[at + width + 1] - values[at + width]),
      )
      const down = Math.max(
        Math.abs(values[at + width] - values[at]),
        Math.abs(values[at + width + 1] - values[at + 1]),
      )
      most = Math.max(most, across * across + down * down)
    }
  }
  return Math.sqrt(most)
}

/** Smooths the uniform part of a distance field's texture, in place, and returns its Lipschitz constant. */
export function soften({ image }: DataTexture): number {
  const halves = image.data as Uint16Array
  const [width, height] = [image.width - 2 * MARGIN, image.height - 2 * MARGIN]
  const indexInTexture = (index: number): number =>
    (Math.floor(index / width) + MARGIN) * image.width + (index % width) + MARGIN
  const exact = new Float32Array(width * height).map((_, index) =>
    DataUtils.fromHalfFloat(halves[indexInTexture(index)]),
  )
  let blurred: Float32Array = exact
  for (let box = 0; box < BOXES.count; box++) blurred = blurAndTranspose(blurAndTranspose(blurred, width), height)
  exact.forEach((distance, index) => {
    // The rim, where the blur has nothing to one side, stays as it is.
    const [x, y] = [index % width, Math.floor(index / width)]
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < BOXES.count * BOXES.radius) return
    const change = GREATEST_CHANGE * Math.tanh((blurred[index] - distance) / GREATEST_CHANGE)
    exact[index] += change
    halves[indexInTexture(index)] = DataUtils.toHalfFloat(exact[index])
  })
  return greatestSlope(exact, width)
}

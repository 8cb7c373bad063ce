// A painted outline is ragged by a tenth of a texel. No silhouette shows that, but a highlight on a solid's side does.
import { OUTSKIRTS } from '@raymarch-kit/field'
import { type DataTexture, DataUtils } from 'three'

/** Three boxes in a row are close to a Gaussian. */
const BOXES = { count: 3, reach: 3 }
/** In texels. A blur moves ridges by more than this, which would thin hairlines away. */
const GREATEST_CHANGE = 0.5

/** Averages along each row, and returns the columns as rows. */
function blurAndTurn(values: Float32Array, width: number): Float32Array {
  const { reach } = BOXES
  const height = values.length / width
  const turned = new Float32Array(values.length)
  for (let y = 0; y < height; y++) {
    const at = (x: number): number => values[y * width + Math.max(0, Math.min(width - 1, x))]
    let sum = 0
    for (let x = -2 * reach; x < width; x++) {
      sum += at(x + reach)
      if (x < 0) continue
      turned[x * height + y] = sum / (2 * reach + 1)
      sum -= at(x - reach)
    }
  }
  return turned
}

/** Smooths the even part of a distance field's texture, in place. */
export function soften({ image }: DataTexture): void {
  const halves = image.data as Uint16Array
  const [width, height] = [image.width - 2 * OUTSKIRTS, image.height - 2 * OUTSKIRTS]
  if (width <= 0) return
  const placeOf = (index: number): number =>
    (Math.floor(index / width) + OUTSKIRTS) * image.width + (index % width) + OUTSKIRTS
  const exact = new Float32Array(width * height).map((_, index) => DataUtils.fromHalfFloat(halves[placeOf(index)]))
  let blurred: Float32Array = exact
  for (let box = 0; box < BOXES.count; box++) blurred = blurAndTurn(blurAndTurn(blurred, width), height)
  exact.forEach((distance, index) => {
    // The rim, where the blur has nothing to one side, stays as it is.
    const [x, y] = [index % width, Math.floor(index / width)]
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < BOXES.count * BOXES.reach) return
    const change = GREATEST_CHANGE * Math.tanh((blurred[index] - distance) / GREATEST_CHANGE)
    halves[placeOf(index)] = DataUtils.toHalfFloat(distance + change)
  })
}

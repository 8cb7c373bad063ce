// Coverage → signed distances, on a grid that is uniform around the ink and ever wider beyond it.
import type { Coverage } from './coverage.ts'
import { SIGN_BIT, toHalf } from './halves.ts'
import { HALF_COVERED } from './levels.ts'
import { outlineOf } from './outline.ts'
import { sweep } from './sweep.ts'

/** The texels on each side of the uniform part. The nth is n + n² / 4 from it, which field.glsl undoes. */
export const MARGIN = 128
/** Further than this many texels from the outline, its crossings are as good as its segments. */
const NEAR = 3

/** Half floats, in texels, negative inside. */
export interface Distances {
  data: Uint16Array
  width: number
  height: number
}

/** Where the texels along one side lie, with `margin` of them on each side of the uniform ones. */
export function positionsAlong(uniformTexels: number, margin: number = MARGIN): Float64Array {
  return new Float64Array(uniformTexels + 2 * margin).map((_, index) => {
    const place = index - margin
    const beyond = place - Math.max(0, Math.min(uniformTexels - 1, place))
    return place + (beyond * Math.abs(beyond)) / 4
  })
}

function measureNearSegments(segments: readonly number[], squares: Float32Array, width: number): void {
  for (let index = 0; index < segments.length; index += 4) {
    const [fromX, fromY] = [segments[index] + MARGIN, segments[index + 1] + MARGIN]
    const [runX, runY] = [segments[index + 2] - segments[index], segments[index + 3] - segments[index + 1]]
    const perLength = 1 / (runX * runX + runY * runY)
    const [cellX, cellY] = [Math.floor(fromX + runX / 2), Math.floor(fromY + runY / 2)]
    for (let y = cellY + 1 - NEAR; y <= cellY + NEAR; y++) {
      for (let x = cellX + 1 - NEAR; x <= cellX + NEAR; x++) {
        const share = Math.max(0, Math.min(1, ((x - fromX) * runX + (y - fromY) * runY) * perLength))
        const offsetX = x - fromX - share * runX
        const offsetY = y - fromY - share * runY
        const square = offsetX * offsetX + offsetY * offsetY
        if (square < squares[y * width + x]) squares[y * width + x] = square
      }
    }
  }
}

function toSignedHalves(squares: Float32Array, width: number, coverage: Coverage): Uint16Array {
  const data = new Uint16Array(squares.length)
  for (let at = 0; at < data.length; at++) data[at] = toHalf(Math.sqrt(Math.abs(squares[at])))
  for (let y = 0; y < coverage.height; y++) {
    const [from, to] = [y * coverage.width, (y + MARGIN) * width + MARGIN]
    for (let x = 0; x < coverage.width; x++) if (coverage.levels[from + x] >= HALF_COVERED) data[to + x] |= SIGN_BIT
  }
  return data
}

export function distancesOf(coverage: Coverage): Distances {
  const { rows, columns, segments } = outlineOf(coverage)
  const xs = { places: positionsAlong(coverage.width), stride: 1 }
  const ys = { places: positionsAlong(coverage.height), stride: xs.places.length }
  const [width, height] = [xs.places.length, ys.places.length]
  const squares = new Float32Array(width * height).fill(Infinity)
  sweep(columns, ys, xs, squares)
  sweep(rows, xs, ys, squares)
  measureNearSegments(segments, squares, width)
  return { data: toSignedHalves(squares, width, coverage), width, height }
}

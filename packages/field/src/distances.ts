// Coverage → signed distances, on a grid that is even around the ink and ever wider beyond it.
import type { Coverage } from './coverage.ts'
import { widenHairlines } from './hairlines.ts'
import { HALF_COVERED, outlineOf } from './outline.ts'
import { sweep } from './sweep.ts'

/** The texels on each side of the even part. The nth is n + n² / 4 from it, which field.glsl undoes. */
export const OUTSKIRTS = 128
/** Further than this many texels from the outline, its crossings are as good as its segments. */
const NEAR = 3

/** Half floats, in texels, negative inside. */
export interface Distances {
  data: Uint16Array
  width: number
  height: number
}

function placesAlong(evenTexels: number): Float64Array {
  return new Float64Array(evenTexels + 2 * OUTSKIRTS).map((_, index) => {
    const place = index - OUTSKIRTS
    const beyond = place - Math.max(0, Math.min(evenTexels - 1, place))
    return place + (beyond * Math.abs(beyond)) / 4
  })
}

function measureNearSegments(segments: readonly number[], squares: Float32Array, width: number): void {
  for (let index = 0; index < segments.length; index += 4) {
    const [fromX, fromY] = [segments[index] + OUTSKIRTS, segments[index + 1] + OUTSKIRTS]
    const [runX, runY] = [segments[index + 2] - segments[index], segments[index + 3] - segments[index + 1]]
    const perLength = 1 / (runX * runX + runY * runY)
    const [cellX, cellY] = [Math.floor(fromX + runX / 2), Math.floor(fromY + runY / 2)]
    for (let y = cellY + 1 - NEAR; y <= cellY + NEAR; y++) {
      for (let x = cellX + 1 - NEAR; x <= cellX + NEAR; x++) {
        const share = Math.max(0, Math.min(1, ((x - fromX) * runX + (y - fromY) * runY) * perLength))
        const gapX = x - fromX - share * runX
        const gapY = y - fromY - share * runY
        const square = gapX * gapX + gapY * gapY
        if (square < squares[y * width + x]) squares[y * width + x] = square
      }
    }
  }
}

function toSignedHalves(squares: Float32Array, width: number, coverage: Coverage): Uint16Array {
  const SIGN_BIT = 0x8000
  const data = new Uint16Array(squares.length)
  const bits = new Int32Array(squares.buffer)
  for (let at = 0; at < data.length; at++) {
    squares[at] = Math.sqrt(Math.abs(squares[at]))
    // Rebiases the exponent and rounds to 10 bits. Unlike three's general conversion, it costs next to nothing.
    data[at] = Math.max(0, bits[at] - 0x38000000 + 0x1000) >> 13
  }
  for (let y = 0; y < coverage.height; y++) {
    const [from, to] = [y * coverage.width, (y + OUTSKIRTS) * width + OUTSKIRTS]
    for (let x = 0; x < coverage.width; x++) if (coverage.levels[from + x] >= HALF_COVERED) data[to + x] |= SIGN_BIT
  }
  return data
}

/** Gives nothing if no part is opaque enough to be a shape. */
export function distancesOf(painted: Coverage): Distances | undefined {
  const coverage = widenHairlines(painted)
  const { rows, columns, segments } = outlineOf(coverage)
  if (segments.length === 0) return undefined
  const xs = { places: placesAlong(coverage.width), stride: 1 }
  const ys = { places: placesAlong(coverage.height), stride: xs.places.length }
  const [width, height] = [xs.places.length, ys.places.length]
  const squares = new Float32Array(width * height).fill(Infinity)
  sweep(columns, ys, xs, squares)
  sweep(rows, xs, ys, squares)
  measureNearSegments(segments, squares, width)
  return { data: toSignedHalves(squares, width, coverage), width, height }
}

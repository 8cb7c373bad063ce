// Signed distances near a surface → the distance from every cell, to where those pass through 0 between two cells.
// Faces that lie inside the solid have no such places, and the lid that closes a hole has.
import { ACROSS, type Grid } from './Grid.ts'
import { BAND } from './band.ts'
import type { Work } from './slices.ts'

/** The lower envelope of parabolas, as in sweep.ts, for a line of squared distances at whole places. */
class Envelope {
  readonly #vertices: Float64Array
  readonly #lifts: Float64Array

  constructor(longest: number) {
    this.#vertices = new Float64Array(longest)
    this.#lifts = new Float64Array(longest)
  }

  /** Lowers a line of `to`, whose cells are at `places`, to the least of each square plus the squared way to it. */
  spread(
    squares: Float32Array,
    first: number,
    count: number,
    places: Float64Array,
    to: Float32Array,
    at: number,
    stride: number,
  ): void {
    const vertices = this.#vertices
    const lifts = this.#lifts
    let top = -1
    for (let vertex = 0; vertex < count; vertex++) {
      const lift = squares[first + vertex] + vertex * vertex
      if (lift === Infinity) continue
      for (; top > 0; top--) {
        const run = vertices[top] - vertices[top - 1]
        if ((lift - lifts[top]) * run > (lifts[top] - lifts[top - 1]) * (vertex - vertices[top])) break
      }
      vertices[++top] = vertex
      lifts[top] = lift
    }
    for (let index = 0, lowest = 0; top >= 0 && index < places.length; index++, at += stride) {
      const place = places[index]
      while (lowest < top && lifts[lowest + 1] - lifts[lowest] < 2 * place * (vertices[lowest + 1] - vertices[lowest]))
        lowest++
      to[at] = Math.min(to[at], place * (place - 2 * vertices[lowest]) + lifts[lowest])
    }
  }
}

/** Where each line along an axis passes through 0, in order. Each line's places end in `Infinity`. */
function* findCrossings(
  distances: Float32Array,
  grid: Grid,
  axis: number,
): Work<{ places: number[]; firsts: number[] }> {
  const places: number[] = []
  const firsts: number[] = []
  const held = (at: number): number => Math.max(-BAND, Math.min(BAND, distances[at]))
  yield* grid.lines(axis, (start, stride, length) => {
    firsts.push(places.length)
    for (let index = 0, at = start; index < length - 1; index++, at += stride) {
      if (distances[at] < 0 !== distances[at + stride] < 0)
        places.push(index + held(at) / (held(at) - held(at + stride)))
    }
    places.push(Infinity)
  })
  return { places, firsts }
}

/** The squared distance from each cell of `whole`, whose cells are at `places` in the coordinates of `grid`. */
export function* measureFar(
  distances: Float32Array,
  grid: Grid,
  whole: Grid,
  places: readonly Float64Array[],
): Work<Float32Array> {
  const squares = new Float32Array(whole.count).fill(Infinity)
  const envelope = new Envelope(Math.max(...grid.sides))
  for (let axis = 0; axis < 3; axis++) {
    const [u, v] = ACROSS[axis]
    const [columns, rows] = [grid.sides[u], grid.sides[v]]
    const { places: crossings, firsts: nearest } = yield* findCrossings(distances, grid, axis)
    const toLines = new Float32Array(columns * rows)
    const toRows = new Float32Array(whole.sides[u] * rows)
    const measureLayer = (layer: number): void => {
      const level = places[axis][layer]
      for (let line = 0; line < toLines.length; line++) {
        let at = nearest[line]
        while (crossings[at] < level && crossings[at + 1] - level < level - crossings[at]) at++
        nearest[line] = at
        toLines[line] = (crossings[at] - level) ** 2
      }
      toRows.fill(Infinity)
      for (let row = 0; row < rows; row++)
        envelope.spread(toLines, row * columns, columns, places[u], toRows, row, rows)
      for (let column = 0; column < whole.sides[u]; column++) {
        const first = layer * whole.strides[axis] + column * whole.strides[u]
        envelope.spread(toRows, column * rows, rows, places[v], squares, first, whole.strides[v])
      }
    }
    for (let layer = 0; layer < whole.sides[axis]; layer++) yield measureLayer(layer)
  }
  return squares
}

// The exact distance to a set of points on parallel lines, in linear time: the lower envelope of parabolas from
// Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions", with points that lie between texels.

/** One direction of the grid: where its texels are, in order, and how far apart they are in memory. */
export interface Axis {
  places: Float64Array
  stride: number
}

/** Lowers `squares` to the squared distance to each point. `lines[n]` lists those at n on `across`, by `along`. */
export function sweep(lines: readonly number[][], along: Axis, across: Axis, squares: Float32Array): void {
  const used = Int32Array.from(lines.keys()).filter((line) => lines[line].length > 0)
  const points = new Float64Array([...used].flatMap((line) => [...lines[line], Infinity]))
  const nearest = new Int32Array(used.length)
  for (let index = 1; index < used.length; index++) {
    nearest[index] = nearest[index - 1] + lines[used[index - 1]].length + 1
  }
  // The envelope's parabolas: (place − vertex)² + lift − vertex².
  const vertices = new Float64Array(used.length)
  const lifts = new Float64Array(used.length)
  const { places, stride } = across

  for (let row = 0; row < along.places.length; row++) {
    const level = along.places[row]
    let top = -1
    for (let index = 0; index < used.length; index++) {
      let point = nearest[index]
      while (points[point + 1] - level < level - points[point]) point++
      nearest[index] = point
      const vertex = used[index]
      const offset = points[point] - level
      const lift = offset * offset + vertex * vertex
      // The envelope is the lower hull of the points (vertex, lift), which is found with no division.
      for (; top > 0; top--) {
        const run = vertices[top] - vertices[top - 1]
        const rise = lifts[top] - lifts[top - 1]
        if ((lift - lifts[top]) * run > rise * (vertex - vertices[top])) break
      }
      vertices[++top] = vertex
      lifts[top] = lift
    }

    for (let column = 0, lowest = 0, at = row * along.stride; column < places.length; column++, at += stride) {
      const place = places[column]
      while (lowest < top && lifts[lowest + 1] - lifts[lowest] < 2 * place * (vertices[lowest + 1] - vertices[lowest]))
        lowest++
      const square = place * (place - 2 * vertices[lowest]) + lifts[lowest]
      if (square < squares[at]) squares[at] = square
    }
  }
}

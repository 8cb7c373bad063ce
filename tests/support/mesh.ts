// Measures an indexed triangle mesh, with no help from the code that made it.
import { type BufferGeometry, Triangle, Vector3 } from 'three'

export function trianglesOf(geometry: BufferGeometry): Triangle[] {
  const { index, attributes } = geometry
  return Array.from({ length: index!.count / 3 }, (_, at) => {
    const [a, b, c] = index!.array.slice(3 * at, 3 * at + 3)
    return new Triangle().setFromAttributeAndIndices(attributes.position, a, b, c)
  })
}

export function vectorsOf({ attributes }: BufferGeometry, name: string): Vector3[] {
  return Array.from({ length: attributes[name].count }, (_, at) =>
    new Vector3().fromBufferAttribute(attributes[name], at),
  )
}

/** Negative if the triangles face inward. */
export const volumeOf = (geometry: BufferGeometry): number =>
  trianglesOf(geometry).reduce((sum, { a, b, c }) => sum + a.dot(b.cross(c)) / 6, 0)

/** 2 for each piece, less 2 for each hole through one. */
export const eulerNumberOf = ({ index, attributes }: BufferGeometry): number =>
  attributes.position.count - index!.count / 6

/**
 * What keeps a mesh from being a closed, oriented manifold: each vertex has its own place, and the triangles around it
 * make exactly one ring.
 */
export function flawsOf(geometry: BufferGeometry): string[] {
  const indices = geometry.index!.array
  const points = vectorsOf(geometry, 'position')
  const rings = points.map(() => new Map<number, number>())
  const flaws = new Set<string>()
  indices.forEach((vertex, at) => {
    const [from, to] = [1, 2].map((step) => indices[at - (at % 3) + ((at + step) % 3)])
    if (from === to) flaws.add('a triangle with two corners alike')
    if (rings[vertex].has(from)) flaws.add('an edge that is used twice in one direction')
    rings[vertex].set(from, to)
  })
  for (const ring of rings) {
    const walked = new Set([ring.keys().next().value])
    for (const vertex of walked) walked.add(ring.get(vertex!))
    if (walked.has(undefined)) flaws.add('an open edge, or an unused vertex')
    else if (walked.size < ring.size) flaws.add('a vertex where two sheets touch')
  }
  if (new Set(points.map((point) => point.toArray().join())).size < points.length)
    flaws.add('two vertices in one place')
  if (!points.every((point) => Number.isFinite(point.length()))) flaws.add('a vertex that is no number')
  return [...flaws]
}

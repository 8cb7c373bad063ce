// A model's meshes → one list of triangles.
import { ValueError } from '@raymarch-kit/scene'
import { Box3, type BufferGeometry, type Matrix4, Vector3 } from 'three'
import type { Work } from './slices.ts'

export const MOST_TRIANGLES = 1_000_000
/** Normals that differ by more than 40° along an edge belong to a shape that is meant to look faceted. */
const LEAST_SMOOTH_COSINE = 0.766
const TRIANGLES_A_STEP = 1000

export interface Triangles {
  /** Nine numbers each. They are measured from the first corner of all, so a model that is far away keeps its precision. */
  readonly corners: Float32Array
  /**
   * Three each: how far the smooth surface that its normals describe stands off the middle of each edge, on the side from
   * which its corners run anticlockwise, as a share of the edge's length.
   */
  readonly bulges: Float32Array
  readonly box: Box3
}

/** One mesh of a model, and where it is. */
export interface Part {
  readonly geometry: BufferGeometry
  readonly matrix: Matrix4
}

function countTriangles({ index, attributes: { position }, drawRange }: BufferGeometry): number {
  const corners = position ? Math.min((index ?? position).count - drawRange.start, drawRange.count) : 0
  return Math.max(0, Math.floor(corners / 3))
}

const [points, normals, [edge, turn, face]] = /* @__PURE__ */ Array.from({ length: 3 }, () =>
  Array.from({ length: 3 }, () => new Vector3()),
)

/** An arc stands off its chord by an eighth of the angle between its normals. */
function writeBulges(
  geometry: BufferGeometry,
  vertices: number[],
  handedness: number,
  bulges: Float32Array,
  at: number,
): void {
  const { position, normal } = geometry.attributes
  if (!normal) return
  for (let corner = 0; corner < 3; corner++) {
    points[corner].fromBufferAttribute(position, vertices[corner])
    normals[corner].fromBufferAttribute(normal, vertices[corner]).normalize()
  }
  face.subVectors(points[1], points[0]).cross(edge.subVectors(points[2], points[0]))
  const side = handedness * Math.sign(face.dot(normals[0]))
  for (let from = 0; from < 3; from++) {
    const to = (from + 1) % 3
    if (!(normals[from].dot(normals[to]) > LEAST_SMOOTH_COSINE)) return void bulges.fill(0, at, at + 3)
    const angle = turn.subVectors(normals[to], normals[from]).dot(edge.subVectors(points[to], points[from]).normalize())
    bulges[at + from] = (side * angle) / 8 || 0
  }
}

/** Throws if there are none, too many, or any with a corner that is no number. */
export function* trianglesOf(parts: readonly Part[], path: string): Work<Triangles> {
  const total = parts.reduce((sum, { geometry }) => sum + countTriangles(geometry), 0)
  if (total === 0) throw new ValueError(path, 'the model has no triangles')
  if (total > MOST_TRIANGLES) {
    throw new ValueError(path, `the model has ${total} triangles, and the most is ${MOST_TRIANGLES}. Simplify it`)
  }
  const [corners, bulges, box] = [new Float32Array(9 * total), new Float32Array(3 * total), new Box3()]
  const [point, vertices] = [new Vector3(), [0, 0, 0]]
  let origin: Vector3 | undefined
  let written = 0
  for (const { geometry, matrix } of parts) {
    const { index, attributes, drawRange } = geometry
    const handedness = Math.sign(matrix.determinant())
    const end = written + countTriangles(geometry)
    for (let first = drawRange.start; written < end; first += 3, written++) {
      for (let corner = 0; corner < 3; corner++) {
        vertices[corner] = index ? index.getX(first + corner) : first + corner
        point.fromBufferAttribute(attributes.position, vertices[corner]).applyMatrix4(matrix)
        if (!Number.isFinite(point.x + point.y + point.z)) {
          throw new ValueError(path, `the model's vertex ${vertices[corner]} is missing, or is not a number`)
        }
        box.expandByPoint(point.sub((origin ??= point.clone())))
        point.toArray(corners, 9 * written + 3 * corner)
      }
      writeBulges(geometry, vertices, handedness, bulges, 3 * written)
      if (written % TRIANGLES_A_STEP === 0) yield
    }
  }
  if (box.min.equals(box.max)) throw new ValueError(path, 'the model has no size')
  return { corners, bulges, box }
}

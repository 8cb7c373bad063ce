// Meshes, however they are nested, instanced and posed → one list of triangles.
import { ValueError } from '@raymarch-kit/scene'
import { Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D, Vector3 } from 'three'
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

interface Part {
  readonly mesh: Mesh
  readonly start: number
  readonly count: number
  readonly instances: number
}

function partsOf(root: Object3D): Part[] {
  const parts: Part[] = []
  root.updateMatrixWorld(true)
  root.traverseVisible((object) => {
    const mesh = object as InstancedMesh
    const position = mesh.isMesh ? mesh.geometry.attributes.position : undefined
    if (!position) return
    const { index, drawRange } = mesh.geometry
    const corners = Math.min((index ?? position).count - drawRange.start, drawRange.count)
    const instances = mesh.isInstancedMesh ? mesh.count : 1
    parts.push({ mesh, start: drawRange.start, count: Math.max(0, Math.floor(corners / 3)), instances })
  })
  return parts
}

const points = [0, 1, 2].map(() => new Vector3())
const normals = [0, 1, 2].map(() => new Vector3())
const [edge, turn, face] = [0, 1, 2].map(() => new Vector3())

/** An arc stands off its chord by an eighth of the angle between its normals. A pose hardly changes that. */
function writeBulges(
  { geometry }: Mesh,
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
export function* trianglesOf(root: Object3D, path: string): Work<Triangles> {
  const parts = partsOf(root)
  const total = parts.reduce((sum, { count, instances }) => sum + count * instances, 0)
  if (total === 0) throw new ValueError(path, 'the model has no triangles')
  if (total > MOST_TRIANGLES) {
    throw new ValueError(path, `the model has ${total} triangles, and the most is ${MOST_TRIANGLES}. Simplify it`)
  }
  const [corners, bulges, box] = [new Float32Array(9 * total), new Float32Array(3 * total), new Box3()]
  const [matrix, point, vertices] = [new Matrix4(), new Vector3(), [0, 0, 0]]
  let origin: Vector3 | undefined
  let written = 0
  for (const { mesh, start, count, instances } of parts) {
    const { index } = mesh.geometry
    for (let instance = 0; instance < instances; instance++) {
      matrix.identity()
      if ('isInstancedMesh' in mesh) (mesh as InstancedMesh).getMatrixAt(instance, matrix)
      const handedness = Math.sign(matrix.premultiply(mesh.matrixWorld).determinant())
      for (let first = start; first < start + 3 * count; first += 3, written++) {
        for (let corner = 0; corner < 3; corner++) {
          vertices[corner] = index ? index.getX(first + corner) : first + corner
          mesh.getVertexPosition(vertices[corner], point).applyMatrix4(matrix)
          if (!Number.isFinite(point.x + point.y + point.z)) {
            throw new ValueError(path, `the model's vertex ${vertices[corner]} is missing, or is not a number`)
          }
          box.expandByPoint(point.sub((origin ??= point.clone())))
          point.toArray(corners, 9 * written + 3 * corner)
        }
        writeBulges(mesh, vertices, handedness, bulges, 3 * written)
        if (written % TRIANGLES_A_STEP === 0) yield
      }
    }
  }
  if (box.min.equals(box.max)) throw new ValueError(path, 'the model has no size')
  return { corners, bulges, box }
}

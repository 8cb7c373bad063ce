// Places the vertex of one patch of surface, as dual contouring does: where the planes at its crossings meet. That puts
// it on a box's edge or corner, which no sample hit.
import { Matrix3, Vector3 } from 'three'
import type { Crossings } from './Crossings.ts'

/**
 * The planes leave the vertex free along a face or an edge. Each round of the fit is therefore held back by this much,
 * which keeps it near the crossings' mean in those directions, and hardly at all in the others.
 */
const DAMPING = 0.1
const ROUNDS = 4
/** The furthest from its crossings' mean that a sharp corner is looked for. */
const REACH = 2.5
/** The cosine of 30°. Between two crossings that face further apart than that lies a crease. */
const SMOOTH = 0.866

export class PatchFit {
  /** The patch's crossings, in order around it. */
  readonly crossings: number[] = []
  /** Those of the crossings that were last averaged. */
  readonly mean: Vector3 = new Vector3()
  readonly normal: Vector3 = new Vector3()

  /** A patch has a crossing on each of at most twelve edges. */
  readonly #points = Array.from({ length: 12 }, () => new Vector3())
  readonly #normals = Array.from({ length: 12 }, () => new Vector3())
  readonly #vertex = new Vector3()
  readonly #matrix = new Matrix3()
  readonly #pull = new Vector3()
  #count = 0

  /** Takes the patch that crosses those edges of the cell with that key. */
  load(crossings: Crossings, key: number, edges: readonly number[]): void {
    this.#count = edges.length
    for (let index = 0; index < edges.length; index++) {
      const crossing = (this.crossings[index] = crossings.on(key, edges[index]))
      crossings.pointOf(crossing, this.#points[index])
      crossings.normalOf(crossing, this.#normals[index])
    }
  }

  /** The places of the crossings that come after a crease. */
  findCreases(): number[] {
    const [normals, count] = [this.#normals, this.#count]
    const places: number[] = []
    for (let index = 0; index < count; index++)
      if (normals[index].dot(normals[(index + count - 1) % count]) < SMOOTH) places.push(index)
    return places
  }

  /** Sets `mean` and `normal` from a run of crossings, which may go on past the last to the first. */
  average(start: number, end: number): void {
    const { mean, normal } = this
    mean.set(0, 0, 0)
    normal.set(0, 0, 0)
    for (let index = start; index < end; index++) {
      mean.addScaledVector(this.#points[index % this.#count], 1 / (end - start))
      normal.add(this.#normals[index % this.#count])
    }
    // The two sides of a thin wall cancel.
    if (normal.lengthSq() < 1e-6) normal.copy(this.#normals[start])
    normal.normalize()
  }

  /** Averages all crossings, and finds the point nearest to their planes by iterated Tikhonov regularisation. */
  solve(): Vector3 {
    const [points, normals, count, vertex, { mean }] = [this.#points, this.#normals, this.#count, this.#vertex, this]
    this.average(0, count)
    const matrix = this.#matrix.identity().multiplyScalar(DAMPING)
    const pull = this.#pull.set(0, 0, 0)
    const { elements } = matrix
    for (let index = 0; index < count; index++) {
      const normal = normals[index]
      pull.addScaledVector(normal, normal.dot(points[index]) - normal.dot(mean))
      for (let axis = 0; axis < 3; axis++) {
        const part = normal.getComponent(axis)
        elements[3 * axis] += part * normal.x
        elements[3 * axis + 1] += part * normal.y
        elements[3 * axis + 2] += part * normal.z
      }
    }
    matrix.invert()
    vertex.set(0, 0, 0)
    for (let round = 0; round < ROUNDS; round++) vertex.multiplyScalar(DAMPING).add(pull).applyMatrix3(matrix)
    if (vertex.length() > REACH) vertex.set(0, 0, 0)
    return vertex.add(mean)
  }
}

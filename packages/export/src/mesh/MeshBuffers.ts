import type { Vector3 } from 'three'

/** A copy with room for as many numbers again. */
function doubled<List extends Float32Array | Uint32Array>(numbers: List): List {
  const larger = new (numbers.constructor as new (length: number) => List)(2 * numbers.length)
  larger.set(numbers)
  return larger
}

/** A mesh's vertices and triangles, in lists that grow. */
export class MeshBuffers {
  vertexCount = 0
  /** The vertices that lie beside a crease. */
  readonly creased: Set<number> = new Set()
  #points: Float32Array
  #normals: Float32Array
  #indices: Uint32Array
  #indexCount = 0

  /** A closed mesh has twice as many triangles as vertices. */
  constructor(expectedVertices: number) {
    this.#points = new Float32Array(3 * Math.ceil(expectedVertices + 1))
    this.#normals = new Float32Array(this.#points.length)
    this.#indices = new Uint32Array(2 * this.#points.length)
  }

  get points(): Float32Array {
    return this.#points.subarray(0, 3 * this.vertexCount)
  }

  get normals(): Float32Array {
    return this.#normals.subarray(0, 3 * this.vertexCount)
  }

  get indices(): Uint32Array {
    return this.#indices.subarray(0, this.#indexCount)
  }

  /** Returns the new vertex's index. */
  addVertex(point: Vector3, normal: Vector3): number {
    if (3 * this.vertexCount === this.#points.length)
      [this.#points, this.#normals] = [this.#points, this.#normals].map(doubled)
    this.setVertex(this.vertexCount, point, normal)
    return this.vertexCount++
  }

  setVertex(vertex: number, point: Vector3, normal: Vector3): void {
    point.toArray(this.#points, 3 * vertex)
    normal.toArray(this.#normals, 3 * vertex)
  }

  pointOf(vertex: number, point: Vector3): Vector3 {
    return point.fromArray(this.#points, 3 * vertex)
  }

  /** Anticlockwise, as seen from outside. */
  addTriangle(a: number, b: number, c: number): void {
    if (this.#indexCount === this.#indices.length) this.#indices = doubled(this.#indices)
    this.#indices[this.#indexCount++] = a
    this.#indices[this.#indexCount++] = b
    this.#indices[this.#indexCount++] = c
  }
}

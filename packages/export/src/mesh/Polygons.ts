// Joins the vertices of the four cells around each crossed edge, and cuts that polygon into triangles.
import { Triangle, Vector3 } from 'three'
import type { Crossings } from './Crossings.ts'
import { AROUND, caseOf, startOf } from './cube.ts'
import { cornerOffset, neighbourOf, STEP } from './lattice.ts'
import type { MeshBuffers } from './MeshBuffers.ts'
import { cornerOf, type Patches } from './Patches.ts'
import type { SurfaceCells } from './SurfaceCells.ts'

export class Polygons {
  readonly #cells: SurfaceCells
  readonly #crossings: Crossings
  readonly #patches: Patches
  readonly #mesh: MeshBuffers
  /** The vertices that were added on faces, by the face and the corner of it that they cut off. */
  readonly #faceVertices = new Map<string, number>()
  readonly #point = new Vector3()
  /** That of the present crossing. */
  readonly #normal = new Vector3()
  readonly #triangle = new Triangle()

  constructor(cells: SurfaceCells, crossings: Crossings, patches: Patches, mesh: MeshBuffers) {
    this.#cells = cells
    this.#crossings = crossings
    this.#patches = patches
    this.#mesh = mesh
  }

  addAround(crossing: number): void {
    const [crossings, mesh, { vertexAt, beyondCrease }] = [this.#crossings, this.#mesh, this.#patches]
    const leaves = crossings.leaves(crossing)
    const edgeAt = (turn: number): number => 4 * crossings.axisOf[crossing] + AROUND[(leaves ? turn : -turn) & 3]
    crossings.normalOf(crossing, this.#normal)
    const ring: number[] = []
    for (let turn = 0; turn < 4; turn++) {
      const corner = cornerOf(crossing, edgeAt(turn))
      const between = this.#vertexOnExit(crossing, edgeAt(turn))
      ring.push(vertexAt[corner])
      if (between !== undefined) ring.push(between)
      // This is half of a bevel's strip. The polygon on its other side adds the rest.
      const beyond = beyondCrease.get(corner)
      if (beyond !== undefined)
        mesh.addTriangle(between ?? vertexAt[cornerOf(crossing, edgeAt(turn + 1))], vertexAt[corner], beyond)
    }
    if (ring.length === 4) return this.#addQuad(ring)
    const hub = mesh.addVertex(crossings.pointOf(crossing, this.#point), this.#normal)
    ring.forEach((vertex, index) => mesh.addTriangle(hub, vertex, ring[(index + 1) % ring.length]))
  }

  /**
   * Two vertices whose patches meet twice on one face would be joined by an edge with four triangles. So each such meeting
   * gets a vertex of its own, halfway between its two crossings.
   */
  #vertexOnExit(crossing: number, edge: number): number | undefined {
    const [crossings, mesh, { keys, signs, places }] = [this.#crossings, this.#mesh, this.#cells]
    const start = keys[crossings.cellOf[crossing]]
    const key = start - cornerOffset(startOf(edge))
    const { exits, isCrossedTwice } = caseOf(signs[places.get(key)])
    const face = exits[edge]
    const next = neighbourOf(key, face)
    if (!isCrossedTwice[face] || !caseOf(signs[places.get(next)]).isCrossedTwice[face ^ 1]) return undefined

    const outerEnd = start + (crossings.leaves(crossing) ? STEP[crossings.axisOf[crossing]] : 0)
    const name = `${key + next} ${outerEnd}`
    const point = crossings.pointOf(crossing, this.#point)
    const known = this.#faceVertices.get(name)
    if (known === undefined) this.#faceVertices.set(name, mesh.addVertex(point, this.#normal))
    else mesh.setVertex(known, point.lerp(mesh.pointOf(known, new Vector3()), 0.5), this.#normal)
    return this.#faceVertices.get(name)
  }

  /** Cuts along the diagonal that leaves both triangles facing most nearly as the surface does. */
  #addQuad([a, b, c, d]: number[]): void {
    const first = Math.min(this.#facing(a, b, c), this.#facing(a, c, d))
    const second = Math.min(this.#facing(b, c, d), this.#facing(b, d, a))
    this.#mesh.addTriangle(a, b, first >= second ? c : d)
    this.#mesh.addTriangle(first >= second ? a : b, c, d)
  }

  #facing(a: number, b: number, c: number): number {
    const [triangle, mesh] = [this.#triangle, this.#mesh]
    mesh.pointOf(a, triangle.a)
    mesh.pointOf(b, triangle.b)
    mesh.pointOf(c, triangle.c)
    return triangle.getNormal(this.#point).dot(this.#normal)
  }
}

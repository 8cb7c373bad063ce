// Gives each patch of surface its vertex, and each face at a crease one of its own.
import { Vector3 } from 'three'
import type { Crossings } from './Crossings.ts'
import { caseOf } from './cube.ts'
import { forEachIndex, type Solid } from './lattice.ts'
import type { MeshBuffers } from './MeshBuffers.ts'
import { PatchFit } from './PatchFit.ts'
import type { SurfaceCells } from './SurfaceCells.ts'

/** A vertex that is further than this from the surface comes of planes that don't really meet, and would be a spike. */
const MOST_STRAY = 0.15
/**
 * A crease needs a normal and a colour for each of its faces, and a closed mesh can't have two vertices in one place. So
 * each face stops this far short of it, and a bevel too narrow to see joins them.
 */
const BEVEL = 0.02

/** A patch that is crossed by a crease, or whose vertex is far from its crossings. */
interface SharpPatch {
  readonly key: number
  readonly edges: readonly number[]
  readonly vertex: number
  isStray?: boolean
}

/** A crossing's polygon has a corner in each of four cells, numbered by the place that its edge has there. */
export const cornerOf = (crossing: number, edge: number): number => 4 * crossing + (edge & 3)

export class Patches {
  /** For each corner of each polygon, its vertex. */
  readonly vertexAt: Int32Array
  /** For a corner whose exit lies over a crease, the vertex on the other side. */
  readonly beyondCrease: Map<number, number> = new Map()

  readonly #crossings: Crossings
  readonly #mesh: MeshBuffers
  readonly #fit = new PatchFit()

  constructor(crossings: Crossings, mesh: MeshBuffers) {
    this.vertexAt = new Int32Array(4 * crossings.count)
    this.#crossings = crossings
    this.#mesh = mesh
  }

  async place(solid: Solid, { keys, signs }: SurfaceCells): Promise<void> {
    const [fit, mesh] = [this.#fit, this.#mesh]
    const sharp: SharpPatch[] = []
    await forEachIndex(solid, keys.length, (cell) => {
      for (const edges of caseOf(signs[cell]).patches) {
        fit.load(this.#crossings, keys[cell], edges)
        const point = fit.solve()
        const vertex = mesh.addVertex(point, fit.normal)
        for (let index = 0; index < edges.length; index++)
          this.vertexAt[cornerOf(fit.crossings[index], edges[index])] = vertex
        if (point.distanceTo(fit.mean) > MOST_STRAY || fit.findCreases().length > 1)
          sharp.push({ key: keys[cell], edges, vertex })
      }
    })
    await solid.sample(
      sharp.length,
      (index, point) => mesh.pointOf(sharp[index].vertex, point),
      (index, _field, clearance) => (sharp[index].isStray = clearance > MOST_STRAY),
    )
    await forEachIndex(solid, sharp.length, (index) => this.#finish(sharp[index]))
  }

  #finish({ key, edges, vertex, isStray }: SharpPatch): void {
    const [fit, mesh] = [this.#fit, this.#mesh]
    fit.load(this.#crossings, key, edges)
    fit.average(0, edges.length)
    if (isStray) return mesh.setVertex(vertex, fit.mean, fit.normal)
    const starts = fit.findCreases()
    if (starts.length < 2) return

    const tip = mesh.pointOf(vertex, new Vector3())
    const cornerAt = (index: number): number =>
      cornerOf(fit.crossings[index % edges.length], edges[index % edges.length])
    const copies = starts.map((start, face) => {
      const end = starts[face + 1] ?? starts[0] + edges.length
      fit.average(start, end)
      const point = fit.mean.sub(tip).setLength(BEVEL).add(tip)
      if (face === 0) mesh.setVertex(vertex, point, fit.normal)
      const copy = face === 0 ? vertex : mesh.addVertex(point, fit.normal)
      mesh.creased.add(copy)
      for (let index = start; index < end; index++) this.vertexAt[cornerAt(index)] = copy
      this.beyondCrease.set(cornerAt(start + edges.length - 1), copy)
      return copy
    })
    // Three faces or more leave a hole between their bevels.
    for (let face = 2; face < copies.length; face++) mesh.addTriangle(copies[0], copies[face], copies[face - 1])
  }
}

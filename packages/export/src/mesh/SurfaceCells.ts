// Finds the cells that a surface passes through, and samples nothing far from it.
import type { Progress } from '../progress.ts'
import { caseOf } from './cube.ts'
import { cornerOffset, forEachIndex, keyOf, neighbourOf, placeOf, type Solid } from './lattice.ts'
import { SparseGrid, tooFine } from './SparseGrid.ts'

/** The sides of the first blocks that are tested for being clear, and of the last. */
const BLOCK = { largest: 16, smallest: 2 }
/** Half the diagonal of a unit cube, and a little more for fields that are not quite honest. */
const REACH = 0.95
/** The blocks that are looked into at once. */
const BATCH = 4096
/** A mesh of this many takes about 300 MB. */
const MOST_CELLS = 4e6
/** The place of a cell that is about to be examined. */
const PENDING = -1

export class SurfaceCells {
  /** The key of each cell, and which of its corners are inside. */
  readonly keys: number[] = []
  readonly signs: number[] = []
  /** The field at their corners. */
  readonly field: SparseGrid = new SparseGrid()
  /** From a cell's key to its place in `keys`. */
  readonly places: SparseGrid = new SparseGrid()
  readonly #solid: Solid

  constructor(solid: Solid) {
    this.#solid = solid
  }

  async find(progress: Progress): Promise<void> {
    const { largest } = BLOCK
    const [wide, high, deep] = this.#solid.cells
    const blocks: number[] = []
    for (let z = 0; z < deep; z += largest)
      for (let y = 0; y < high; y += largest) for (let x = 0; x < wide; x += largest) blocks.push(keyOf(x, y, z))
    await this.#search(blocks, largest, progress)
    // A field that overstates its distance hides some cells. They lie along the surface from those that were found.
    let followed = 0
    while (followed < this.keys.length) {
      const hidden = await this.#neighbours(followed, this.keys.length)
      followed = this.keys.length
      await this.#examine(hidden)
    }
  }

  /** Looks into those of `blocks` that the surface may reach. */
  async #search(blocks: readonly number[], side: number, progress: Progress): Promise<void> {
    const near: number[] = []
    await this.#solid.sample(
      blocks.length,
      (index, point) => placeOf(blocks[index], point).addScalar(side / 2),
      (index, _field, clearance) => {
        if (clearance < REACH * side) near.push(blocks[index])
      },
    )
    for (let start = 0; start < near.length; start += BATCH) {
      const batch = near.slice(start, start + BATCH)
      const parts = this.#split(batch, side / 2)
      const progressOfBatch: Progress = (done) => progress((start + done * batch.length) / near.length)
      if (side > BLOCK.smallest) await this.#search(parts, side / 2, progressOfBatch)
      else await this.#examine(parts)
      progressOfBatch(1)
    }
  }

  #split(blocks: readonly number[], half: number): number[] {
    const [wide, high, deep] = this.#solid.cells
    const parts: number[] = []
    for (const block of blocks) {
      for (let corner = 0; corner < 8; corner++) {
        const key = block + half * cornerOffset(corner)
        if ((key & 1023) < wide && ((key >> 10) & 1023) < high && key >> 20 < deep) parts.push(key)
      }
    }
    return parts
  }

  /** Samples the corners of `cells`, and keeps those whose corners disagree. */
  async #examine(cells: readonly number[]): Promise<void> {
    const { field, keys, signs, places } = this
    const unknown: number[] = []
    await forEachIndex(this.#solid, cells.length, (index) => {
      for (let corner = 0; corner < 8; corner++) {
        const key = cells[index] + cornerOffset(corner)
        if (field.has(key)) continue
        field.set(key, 0)
        unknown.push(key)
      }
    })
    await this.#solid.sample(
      unknown.length,
      (index, point) => placeOf(unknown[index], point),
      (index, value) => field.set(unknown[index], value),
    )
    await forEachIndex(this.#solid, cells.length, (index) => {
      const key = cells[index]
      let inside = 0
      for (let corner = 0; corner < 8; corner++) if (field.get(key + cornerOffset(corner)) < 0) inside |= 1 << corner
      if (inside === 0 || inside === 255) return
      places.set(key, keys.push(key) - 1)
      signs.push(inside)
    })
    if (keys.length > MOST_CELLS) throw tooFine()
  }

  /** The cells, not yet examined, that the surface passes into from a range of those that it has. */
  async #neighbours(start: number, end: number): Promise<number[]> {
    const { keys, signs, places } = this
    const found: number[] = []
    await forEachIndex(this.#solid, end - start, (index) => {
      const { isCrossed } = caseOf(signs[start + index])
      for (let face = 0; face < 6; face++) {
        const key = neighbourOf(keys[start + index], face)
        if (!isCrossed[face] || places.has(key)) continue
        places.set(key, PENDING)
        found.push(key)
      }
    })
    return found
  }
}

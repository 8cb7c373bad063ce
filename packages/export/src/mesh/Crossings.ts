// Where exactly the surface crosses the lattice's edges, and which way it faces there.
import { Vector3 } from 'three'
import { partOf, type Progress } from '../progress.ts'
import { axisOf, startOf } from './cube.ts'
import { cornerOffset, forEachIndex, placeOf, type Solid, STEP } from './lattice.ts'
import type { SurfaceCells } from './SurfaceCells.ts'

/** The crossings that are worked out at once. */
const BATCH = 32_768
/** A crossing is refined until it moves by less than this, or for this many rounds. */
const SEARCH = { tolerance: 0.001, rounds: 10 }
/** A crossing stays this far from its edge's ends, so that no two are in one place. */
const END_GAP = 0.002
/** How far from a crossing its normal's samples lie. Nearer, the steps of a texture's filter would show. */
const NORMAL_SPREAD = 0.03

/** A stretch of an edge with the surface in it, and the field at both ends. */
interface Bracket {
  readonly crossing: number
  low: number
  high: number
  atLow: number
  atHigh: number
  /** The end that was last moved: −1, 1, or 0 for neither. */
  moved: number
}

const secantOf = ({ low, high, atLow, atHigh }: Bracket): number => low + ((high - low) * atLow) / (atLow - atHigh)

/** The Illinois method: regula falsi, with the value at an end that stays twice in a row halved. */
function narrow(bracket: Bracket, at: number, field: number): void {
  const moved = field < 0 === bracket.atLow < 0 ? -1 : 1
  const keep = moved === bracket.moved ? 0.5 : 1
  bracket.moved = moved
  if (moved < 0) {
    bracket.low = at
    bracket.atLow = field
    bracket.atHigh *= keep
  } else {
    bracket.high = at
    bracket.atHigh = field
    bracket.atLow *= keep
  }
}

export class Crossings {
  count = 0
  /** For each crossing: the cell whose lowest corner its edge starts from, that edge's axis, and how far along it lies. */
  readonly cellOf: Int32Array
  readonly axisOf: Uint8Array
  readonly #along: Float32Array
  readonly #normals: Float32Array
  /** For each cell and axis, the crossing on that edge. */
  readonly #byCell: Int32Array
  readonly #solid: Solid
  readonly #cells: SurfaceCells

  constructor(solid: Solid, cells: SurfaceCells) {
    const most = 3 * cells.keys.length
    this.#solid = solid
    this.#cells = cells
    this.cellOf = new Int32Array(most)
    this.axisOf = new Uint8Array(most)
    this.#byCell = new Int32Array(most)
    this.#along = new Float32Array(most)
    this.#normals = new Float32Array(3 * most)
  }

  /** The crossing on an edge of the cell with that key. */
  on(key: number, edge: number): number {
    return this.#byCell[3 * this.#cells.places.get(key + cornerOffset(startOf(edge))) + axisOf(edge)]
  }

  pointOf(crossing: number, point: Vector3): Vector3 {
    const axis = this.axisOf[crossing]
    placeOf(this.#cells.keys[this.cellOf[crossing]], point)
    return point.setComponent(axis, point.getComponent(axis) + this.#along[crossing])
  }

  normalOf(crossing: number, normal: Vector3): Vector3 {
    return normal.fromArray(this.#normals, 3 * crossing)
  }

  /** Whether its edge leaves the solid, and doesn't enter it. */
  leaves(crossing: number): boolean {
    return (this.#cells.signs[this.cellOf[crossing]] & 1) === 1
  }

  async find(progress: Progress): Promise<void> {
    const { signs } = this.#cells
    await forEachIndex(this.#solid, signs.length, (cell) => {
      for (let axis = 0; axis < 3; axis++) {
        if (((signs[cell] ^ (signs[cell] >> (1 << axis))) & 1) === 0) continue
        this.cellOf[this.count] = cell
        this.axisOf[this.count] = axis
        this.#byCell[3 * cell + axis] = this.count++
      }
    })
    for (let start = 0; start < this.count; start += BATCH) {
      const end = Math.min(this.count, start + BATCH)
      const progressOfBatch = partOf(progress, start / this.count, end / this.count)
      await this.#locate(start, end)
      progressOfBatch(0.3)
      await this.#orient(start, end)
      progressOfBatch(1)
    }
  }

  async #locate(start: number, end: number): Promise<void> {
    const { keys, field } = this.#cells
    const along = this.#along
    const guess = (bracket: Bracket): number => Math.min(Math.max(secantOf(bracket), END_GAP), 1 - END_GAP)
    let open: Bracket[] = []
    for (let crossing = start; crossing < end; crossing++) {
      const key = keys[this.cellOf[crossing]]
      const [atLow, atHigh] = [field.get(key), field.get(key + STEP[this.axisOf[crossing]])]
      open.push({ crossing, low: 0, high: 1, atLow, atHigh, moved: 0 })
      along[crossing] = guess(open.at(-1)!)
    }
    for (let round = 0; round < SEARCH.rounds && open.length > 0; round++) {
      const brackets = open
      const unsettled: Bracket[] = (open = [])
      await this.#solid.sample(
        brackets.length,
        (index, point) => this.pointOf(brackets[index].crossing, point),
        (index, value) => {
          const bracket = brackets[index]
          const before = along[bracket.crossing]
          narrow(bracket, before, value)
          along[bracket.crossing] = guess(bracket)
          if (Math.abs(along[bracket.crossing] - before) > SEARCH.tolerance) unsettled.push(bracket)
        },
      )
    }
  }

  /** The field's gradient, from a sample on each side along each axis. */
  async #orient(start: number, end: number): Promise<void> {
    const normals = this.#normals
    const sideOf = (index: number): number => (index & 1 ? 1 : -1)
    await this.#solid.sample(
      6 * (end - start),
      (index, point) => {
        const axis = (index >> 1) % 3
        this.pointOf(start + Math.floor(index / 6), point)
        point.setComponent(axis, point.getComponent(axis) + sideOf(index) * NORMAL_SPREAD)
      },
      (index, value) => (normals[3 * start + (index >> 1)] += sideOf(index) * value),
    )
    const normal = new Vector3()
    for (let crossing = start; crossing < end; crossing++) {
      const length = this.normalOf(crossing, normal).length()
      // Where the field is flat or breaks off, the edge itself says which way is out.
      if (length > 0 && length < Infinity) normal.divideScalar(length)
      else normal.set(0, 0, 0).setComponent(this.axisOf[crossing], this.leaves(crossing) ? 1 : -1)
      normal.toArray(normals, 3 * crossing)
    }
  }
}

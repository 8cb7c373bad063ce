import type { Crowd } from './crowd/Crowd.ts'
import { RECORDS_A_ROW } from './crowd/emit.ts'
import { type GridSize, sizeGrid } from './crowd/grid.ts'
import type { Records } from './crowd/records.ts'
import { type Slot, type Slots, writeSlots } from './Slots.ts'

/** Phones promise 224 uniform vectors, and the tracer and the user's GLSL need some. */
const MOST_UNIFORM_VECTORS = 176

/**
 * Declares the vectors of `slots`, and `rmLoadValues`, which reads each of them once. That is free on a GPU, while a
 * software renderer checks the bounds of every read of a uniform, wherever it stands.
 */
export function declareValues({ vectors }: Slots): string {
  const names = Array.from({ length: vectors }, (_, index) => `rmValue${index}`)
  const fits = vectors <= MOST_UNIFORM_VECTORS
  const read = (index: number): string =>
    fits ? `rmValues[${index}]` : `texelFetch(rmValueTexture, ivec2(${index}, 0), 0)`
  return `uniform ${fits ? `vec4 rmValues[${vectors}]` : 'sampler2D rmValueTexture'};
vec4 ${names.join(', ')};

void rmLoadValues() {
${names.map((name, index) => `  ${name} = ${read(index)};`).join('\n')}
}
`
}

export interface CrowdData {
  /** An RGBA texture. */
  readonly records: Float32Array
  readonly width: number
  /** The leaves of all crowds. */
  readonly count: number
  readonly grid: GridSize
}

/** A program's numbers, laid out as its shaders read them. */
export class LiveValues {
  readonly vectors: Float32Array
  readonly crowd?: CrowdData
  readonly #crowds: readonly Crowd[]
  /** All of them until the first write, and then only those that move. */
  #slots: readonly Slot[]
  #recordSlots: readonly Slot[]
  #isFirstWrite = true

  constructor(slots: Slots, crowds: readonly Crowd[], records: Records | undefined) {
    this.vectors = new Float32Array(4 * slots.vectors)
    this.#slots = slots.taken
    this.#crowds = crowds
    this.#recordSlots = records?.slots ?? []
    if (!records) return
    const [width, height] = [RECORDS_A_ROW * records.stride, Math.ceil(records.count / RECORDS_A_ROW)]
    this.crowd = {
      records: new Float32Array(4 * width * height),
      width,
      count: records.count,
      grid: sizeGrid(crowds.map(({ leaves }) => leaves[1])),
    }
  }

  /** What the crowds' lists depend on besides their records. */
  get shapeOfCrowds(): unknown[] {
    return this.#crowds.map(({ blend, corner, cells, leaves }) => [blend, corner, cells, leaves])
  }

  /** Copies in the scene's values as they are now. */
  write(): void {
    if (this.crowd) {
      const { grid, records } = this.crowd
      for (const crowd of this.#crowds) crowd.fit(grid.blocks, 2 ** (grid.levels - 1))
      writeSlots(this.#recordSlots, records)
    }
    writeSlots(this.#slots, this.vectors)
    if (!this.#isFirstWrite) return
    this.#isFirstWrite = false
    this.#slots = this.#slots.filter((slot) => slot.moves)
    this.#recordSlots = this.#recordSlots.filter((slot) => slot.moves)
  }
}

import {
  type Bindings,
  type Constants,
  extentOf,
  type Grid,
  type GridSize,
  layOut,
  type Program,
  recordsPerRow,
  type Slot,
} from '@raymarch-kit/compiler'
import type { Extent } from '@raymarch-kit/scene'

export interface CrowdData {
  /** An RGBA texture. */
  readonly records: Float32Array
  readonly width: number
  /** The leaves of all crowds. */
  readonly leafCount: number
  readonly gridSize: GridSize
}

const fitGrids = ({ crowdLayout }: Bindings): Grid[] => crowdLayout?.fitGrids() ?? []

/** A copy of the present value of each input that may be compiled in. */
export function readConstants(bindings: Bindings): Constants {
  const grids = fitGrids(bindings)
  return bindings.inputs.map(({ read, isBakeable }) => {
    const value = isBakeable ? read(grids) : undefined
    return typeof value === 'object' ? [...value] : value
  })
}

export const areSameConstants = (first: Constants, second: Constants): boolean =>
  first.every((value, input) => String(value) === String(second[input]))

type WhichSlots = 'all' | 'moving'

/** One buffer of floats, and the slots that fill it. */
class SlotBuffer {
  readonly floats: Float32Array
  readonly #slots: Record<WhichSlots, readonly Slot[]>

  constructor(vectors: number, slots: readonly Slot[]) {
    this.floats = new Float32Array(4 * vectors)
    this.#slots = { all: slots, moving: slots.filter(({ binding }) => binding.moves) }
  }

  write(which: WhichSlots, grids: readonly Grid[]): void {
    const { floats } = this
    for (const { binding, offset } of this.#slots[which]) {
      const value = binding.read(grids)
      if (typeof value === 'number') floats[offset] = value
      else for (let index = 0; index < value.length; index++) floats[offset + index] = value[index]
    }
  }
}

/** A program's numbers on the present frame, laid out as its shaders read them. */
export class ProgramValues {
  readonly vectors: Float32Array
  readonly crowd?: CrowdData
  #grids: readonly Grid[] = []
  readonly #bindings: Bindings
  readonly #buffers: SlotBuffer[]
  /** Each input's part of `vectors`. */
  readonly #views: Float32Array[]

  /** `constants` are those that the shaders have compiled in. */
  constructor({ inputSizes, records }: Program, bindings: Bindings, constants: Constants = []) {
    const { inputs, crowdLayout, recordSlots } = (this.#bindings = bindings)
    const { offsets, vectors } = layOut(inputSizes, constants)
    const slots = inputs.map((binding, input) => ({ binding, offset: offsets[input] }))
    const liveSlots = slots.filter((_, input) => constants[input] === undefined)
    this.#buffers = [new SlotBuffer(vectors, liveSlots)]
    this.vectors = this.#buffers[0].floats
    this.#views = offsets.map((offset, input) =>
      this.vectors.subarray(offset, offsets[input + 1] ?? this.vectors.length),
    )
    if (records && crowdLayout) {
      const leafCount = crowdLayout.leaves.all.length
      const perRow = recordsPerRow(records.stride)
      const width = perRow * records.stride
      const buffer = new SlotBuffer(width * Math.ceil(leafCount / perRow), recordSlots)
      this.#buffers.push(buffer)
      this.crowd = { records: buffer.floats, width, leafCount, gridSize: crowdLayout.gridSize }
    }
    this.write('all')
  }

  get grids(): readonly Grid[] {
    return this.#grids
  }

  /** What the crowds' lists depend on besides their records. */
  get crowdLayout(): unknown[] {
    return [
      this.#grids.map(({ blend, corner, cells }) => [blend, corner, cells]),
      this.#bindings.crowdLayout?.leaves.ranges,
    ]
  }

  get groupExtents(): Extent[] {
    return this.#bindings.groups.map((group) => extentOf(group, this.#grids))
  }

  /** The present values of some inputs. One that is compiled in has none. */
  floatsOf(inputs: Iterable<number>): Float32Array[] {
    return Array.from(inputs, (input) => this.#views[input])
  }

  /** Copies in the scene's values as they are now. */
  write(which: WhichSlots): void {
    this.#grids = fitGrids(this.#bindings)
    this.#bindings.table.update?.()
    for (const buffer of this.#buffers) buffer.write(which, this.#grids)
  }
}

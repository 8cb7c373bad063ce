import type { Argument, Value } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import type { Input } from './Program.ts'

/** Gives an input's present value, from the checked scene and the grids of its crowds. */
type Read = (grids: readonly Grid[]) => Argument

/** Ties one input of a program to the scene that it was built from. */
export interface Binding {
  readonly read: Read
  /** Whether it can change without a new scene. */
  readonly moves: boolean
  /** Whether it may be compiled in as a constant. */
  readonly isBakeable: boolean
}

export const argumentOf = ({ numbers }: Value): Argument => (numbers.length === 1 ? numbers[0] : numbers)

/** Collects the inputs of a program, or of one record, while it is built. */
export class Inputs {
  readonly bindings: Binding[] = []
  readonly sizes: number[] = []
  readonly #byValue = new Map<Value, Input>()
  readonly #grids: readonly Grid[]

  constructor(grids: readonly Grid[] = []) {
    this.#grids = grids
  }

  /** For a value that must be able to change without a new shader. */
  live(read: Read, moves: boolean): Input {
    return this.#add({ read, moves, isBakeable: false })
  }

  /** For a value that is worth compiling in, unless it moves. */
  bakeable(read: Read, moves: boolean): Input {
    return this.#add({ read, moves, isBakeable: !moves })
  }

  liveValue(value: Value): Input {
    return this.#addValue(value, false)
  }

  bakeableValue(value: Value): Input {
    return this.#addValue(value, !value.moves)
  }

  /** A value that several nodes share, such as an inherited colour, is one input. */
  #addValue(value: Value, isBakeable: boolean): Input {
    const input =
      this.#byValue.get(value) ?? this.#add({ read: () => argumentOf(value), moves: value.moves, isBakeable })
    this.#byValue.set(value, input)
    return input
  }

  #add(binding: Binding): Input {
    const value = binding.read(this.#grids)
    this.sizes.push(typeof value === 'number' ? 1 : value.length)
    return this.bindings.push(binding) - 1
  }
}

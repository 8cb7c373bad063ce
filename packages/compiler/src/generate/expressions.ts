// Inputs as GLSL expressions. Whoever uses one never learns whether it is a literal, part of a uniform or part of a texel.
import type { Argument } from '@raymarch-kit/scene'
import { type Constants, type Layout, layOut } from '../program/layout.ts'
import type { Input } from '../program/Program.ts'

const COMPONENTS = 'xyzw'

export function literal(value: Argument): string {
  if (typeof value !== 'number') return `vec${value.length}(${value.map(literal).join(', ')})`
  const text = String(Number(value.toPrecision(8)))
  return /[.e]/.test(text) ? text : `${text}.0`
}

export class Expressions {
  readonly layout: Layout
  readonly #sizes: readonly number[]
  readonly #nameVector: (index: number) => string
  readonly #constants: Constants

  /** `nameVector` gives the variable that holds four of the floats. */
  constructor(inputSizes: readonly number[], nameVector: (index: number) => string, constants: Constants = []) {
    this.layout = layOut(inputSizes, constants)
    this.#sizes = inputSizes
    this.#nameVector = nameVector
    this.#constants = constants
  }

  /** The input's value, if it is compiled in. */
  constant(input: Input): Argument | undefined {
    return typeof input === 'number' ? this.#constants[input] : input.literal
  }

  readonly of = (input: Input): string => {
    const constant = this.constant(input)
    if (constant !== undefined) return literal(constant)
    const [offset, size] = [this.layout.offsets[input as number], this.#sizes[input as number]]
    const [vector, start] = [offset >> 2, offset & 3]
    const head = `${this.#nameVector(vector)}.${COMPONENTS.slice(start, start + size)}`
    const overflow = start + size - 4
    return overflow > 0 ? `vec${size}(${head}, ${this.#nameVector(vector + 1)}.${COMPONENTS.slice(0, overflow)})` : head
  }
}

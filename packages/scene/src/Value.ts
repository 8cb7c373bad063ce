import { DEPENDS_ON_PAGE, hexToLinear, isVeryBright, warnOfMisreadColor } from './color.ts'
import { unexpected, type ValueError } from './errors.ts'
import { asObject, type Given, pathTo } from './fields.ts'
import { readPlain, type Space, type ValueContext } from './motion/context.ts'
import type { ReadValue, Signal } from './motion/definition.ts'
import { copyData, isSameData } from './motion/copy.ts'
import { itemsOf, signalOf } from './motion/signal.ts'
import { addTerms, constantTerms, type Terms } from './motion/terms.ts'
import { describeAllowed, lengthOf, type Parameter, type Word } from './parameter.ts'

export type { ValueContext }

/** Past this, 32-bit floats can no longer place a surface to within a tenth of a unit. */
export const LARGEST_NUMBER = 1e6

/** One checked field of a scene, with its numbers for the present frame. */
export class Value {
  numbers: number[] = []
  /** What the user wrote, or else the default. */
  input: unknown
  /** Set when its numbers change, and cleared by the scene once it has measured its nodes again. */
  hasChanged = false
  /** Where a motion that gives a point of the world gives it. */
  space?: Space
  /** Set if the field holds one of its parameter's words. */
  readonly word?: Word
  /** Whether the user gave it. */
  readonly given: boolean
  /** Whether it can change without a new scene. */
  readonly moves: boolean
  readonly #parameter: Parameter
  readonly #owner: string
  readonly #name: string
  /** Set if the input is a motion, or a list with something in it that moves. */
  #signal?: Signal | Terms
  /** The input as it was, where `numbers` doesn't tell. */
  #copy: unknown

  constructor(parameter: Parameter, input: unknown, owner: string, name: string, context: ValueContext) {
    this.#parameter = parameter
    this.#owner = owner
    this.#name = name
    this.given = input !== undefined
    if (!this.given) input = parameter.default
    else if (parameter.isRecord) input = copyRecord(asObject(input, this.path))
    this.input = input
    this.word = parameter.words?.find((word) => word === input)
    const isNumeric = this.word === undefined && parameter.kind !== 'other' && input !== undefined
    this.moves = isNumeric && mayMove(input)
    if (this.moves && (parameter.isFixed || parameter.kind === 'choice')) {
      throw unexpected(this.path, describeAllowed(parameter), input)
    }
    if (this.moves) this.#signal = signalOf(input, parameter, this.path, readerFor(context))
    if (this.#signal || !lengthOf(parameter)) this.#copy = copyData(input)
    if (isNumeric) this.refresh(context)
    this.hasChanged = false
  }

  get number(): number {
    return this.numbers[0]
  }

  /** Its number for a length, whose default is in `unit`s. */
  lengthIn(unit: number): number {
    return this.given ? this.number : this.number * unit
  }

  get path(): string {
    return pathTo(this.#owner, this.#name)
  }

  /** Set if it is fixed, or a sum of waves and rates with fixed fields. */
  get terms(): Terms | undefined {
    if (!this.moves) return constantTerms(this.numbers)
    return typeof this.#signal === 'object' ? this.#signal : undefined
  }

  /** Its numbers on a frame, for a motion that it is a field of. */
  at(context: ValueContext): readonly number[] {
    if (typeof this.#signal === 'function') return this.#signal(context)
    if (this.moves) this.refresh(context)
    return this.numbers
  }

  /** Reads the input again, and says whether it changed. */
  refresh(context: ValueContext): boolean {
    const parameter = this.#parameter
    const signal = this.#signal
    const isList = parameter.kind === 'list'
    const limits = isList ? parameter.item! : parameter
    const { kind, above = -Infinity, min = -Infinity, max = Infinity, integer } = limits
    const now = !signal
      ? readPlain(this.input, context)
      : typeof signal === 'function'
        ? signal(context)
        : addTerms(signal, context)
    const list = signal ? (now as number[]) : this.#toList(now, context)
    const length = isList ? list?.length : lengthOf(parameter)
    if (!length || list?.length !== length) throw this.#error(describeAllowed(parameter), now)
    let changed = isList && this.numbers.length > length
    if (changed) this.numbers.length = length
    for (let index = 0; index < length; index++) {
      const item = signal && integer ? Math.round(list[index] as number) : list[index]
      if (kind === 'color' && isVeryBright(item)) warnOfMisreadColor(now, this.path)
      if (typeof item !== 'number' || !(item > above && item >= min && item <= max) || (integer && item % 1 !== 0)) {
        throw this.#error(describeAllowed(parameter), signal && length === 1 ? item : now)
      }
      if (Math.abs(item) > LARGEST_NUMBER) throw this.#error(`a size of at most ${LARGEST_NUMBER}`, now)
      if (this.numbers[index] !== item) changed = this.hasChanged = true
      // Adding 0 turns -0 into 0, whose reciprocal has a square root.
      this.numbers[index] = item + 0
    }
    this.hasChanged ||= changed
    return changed
  }

  /** Whether `input` is known to say what this does. The user may have edited a list, a motion or a record in place. */
  holds(input: unknown): boolean {
    if (this.#copy !== undefined) return isSameData(input, this.#copy)
    if (!Array.isArray(input)) return input === this.input
    return !this.moves && input.length > 1 && areEqual(input, this.numbers)
  }

  /** The same field with another input, or `undefined` if that would change the scene's structure. */
  withInput(input: unknown, context: ValueContext): Value | undefined {
    const { kind, isRecord, isReadEachFrame } = this.#parameter
    const next = new Value(this.#parameter, input, this.#owner, this.#name, context)
    if (isReadEachFrame) return input && this.input ? next : undefined
    const isAlike = isRecord
      ? areEqual(Object.keys(next.input!), Object.keys(this.input!))
      : kind !== 'other' && next.word === this.word && next.moves === this.moves
    return isAlike ? next : undefined
  }

  /** Trades contents with a result of `withInput`, so that whatever holds this value sees the new ones. */
  swap(other: Value): void {
    const { input, numbers } = this
    this.hasChanged ||= !areEqual(numbers, other.numbers)
    ;[this.#signal, other.#signal] = [other.#signal, this.#signal]
    ;[this.#copy, other.#copy] = [other.#copy, this.#copy]
    this.input = other.input
    this.numbers = other.numbers
    other.input = input
    other.numbers = numbers
  }

  #error(expected: string, got: unknown): ValueError {
    return Object.assign(unexpected(this.path, expected, got), { mayPass: this.moves })
  }

  #toList(now: unknown, context: ValueContext): ArrayLike<unknown> | undefined {
    const { kind, spreads } = this.#parameter
    if (kind === 'list') return this.#flatten(now, context)
    if (Array.isArray(now)) return kind === 'number' ? undefined : (now as unknown[])
    if (typeof now === 'number')
      return spreads ? Array(lengthOf(this.#parameter)).fill(now) : kind === 'color' ? hexToLinear(now) : [now]
    if (typeof now === 'string') return kind === 'color' ? context.cssColor(now) : undefined
    if (ArrayBuffer.isView(now)) return now as Float32Array
    const { r, g, b, x, y, z } = Object(now) as Record<string, unknown>
    return kind === 'color' ? [r, g, b] : z === undefined ? [x, y] : [x, y, z]
  }

  #flatten(now: unknown, context: ValueContext): number[] {
    try {
      return itemsOf(now, this.#parameter, this.path, readerFor(context)).flatMap(({ numbers }) => numbers)
    } catch (error) {
      throw Object.assign(error as Error, { mayPass: this.moves })
    }
  }
}

const readerFor =
  (context: ValueContext): ReadValue =>
  (parameter, input, path) =>
    new Value(parameter, input, '', path, context)

/** Whether an input is more than fixed numbers. A Vector3 or a Color is often changed in place. */
function mayMove(input: unknown, depth = 0): boolean {
  if (typeof input === 'string') return DEPENDS_ON_PAGE.test(input)
  if (!Array.isArray(input)) return typeof input === 'function' || (typeof input === 'object' && input !== null)
  return depth < 2 && input.some((item) => typeof item !== 'number' && mayMove(item, depth + 1))
}

/** Its lists and motions are copied too, so that editing one in place can't reach a scene that has been checked. */
const copyRecord = (record: Given): Given =>
  Object.fromEntries(Object.entries(record).map(([name, input]) => [name, copyData(input)]))

function areEqual(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false
  return true
}

export type Values<Set = Record<string, unknown>> = { readonly [Name in keyof Set]: Value }

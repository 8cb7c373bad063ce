import { DEPENDS_ON_PAGE, hexToLinear, isVeryBright, warnOfMisreadColor } from './color.ts'
import { unexpected, type ValueError } from './errors.ts'
import { asObject, type Given, pathTo } from './fields.ts'
import { type Frame, valueAt, type Vec3 } from './frame.ts'
import { describeAllowed, type Parameter, type Word } from './parameter.ts'

/** Past this, 32-bit floats can no longer place a surface to within a tenth of a unit. */
export const LARGEST_NUMBER = 1e6

const LENGTHS = { number: 1, vector: 3, color: 3, matrix: 16, choice: 0, other: 0 }

/** What it takes to turn a user's value into numbers. */
export interface ValueContext {
  readonly frame: Frame
  readonly cssColor: (css: string) => Vec3 | undefined
}

/** For values that are not colours. */
export const contextWithoutCss = (frame: Frame): ValueContext => ({ frame, cssColor: () => undefined })

/** One checked field of a scene, with its numbers for the present frame. */
export class Value {
  numbers: number[] = []
  /** What the user wrote, or else the default. */
  input: unknown
  /** Set when its numbers change, and cleared by the scene once it has measured its nodes again. */
  hasChanged = false
  /** Set if the field holds one of its parameter's words. */
  readonly word?: Word
  /** Whether the user gave it. */
  readonly given: boolean
  /** Whether it can change without a new scene. */
  readonly moves: boolean
  readonly #parameter: Parameter
  readonly #owner: string
  readonly #name: string

  constructor(parameter: Parameter, input: unknown, owner: string, name: string, context: ValueContext) {
    this.#parameter = parameter
    this.#owner = owner
    this.#name = name
    this.given = input !== undefined
    if (!this.given) input = parameter.default
    else if (parameter.isRecord) input = copyRecord(asObject(input, this.#path))
    this.input = input
    this.word = parameter.words?.find((word) => word === input)
    const isNumeric = this.word === undefined && parameter.kind !== 'other' && input !== undefined
    // A Vector3 or a Color is often changed in place.
    const isMutable = typeof input === 'object' && !Array.isArray(input)
    const followsPage = typeof input === 'string' && DEPENDS_ON_PAGE.test(input)
    this.moves = isNumeric && (typeof input === 'function' || isMutable || followsPage)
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

  get #path(): string {
    return pathTo(this.#owner, this.#name)
  }

  /** Reads the input again, and says whether it changed. */
  refresh(context: ValueContext): boolean {
    const parameter = this.#parameter
    const { kind, above = -Infinity, min = -Infinity, max = Infinity, integer } = parameter
    const length = LENGTHS[kind]
    const now = valueAt(this.input, context.frame)
    const list = Array.isArray(now) && length > 1 ? (now as unknown[]) : this.#toList(now, context)
    if (length === 0 || list?.length !== length) throw this.#error(describeAllowed(parameter), now)
    let changed = false
    for (let index = 0; index < length; index++) {
      const item = list[index]
      if (kind === 'color' && isVeryBright(item)) warnOfMisreadColor(now, this.#path)
      if (typeof item !== 'number' || !(item > above && item >= min && item <= max) || (integer && item % 1 !== 0)) {
        throw this.#error(describeAllowed(parameter), now)
      }
      if (Math.abs(item) > LARGEST_NUMBER) throw this.#error(`a size of at most ${LARGEST_NUMBER}`, now)
      if (this.numbers[index] !== item) changed = this.hasChanged = true
      // Adding 0 turns -0 into 0, whose reciprocal has a square root.
      this.numbers[index] = item + 0
    }
    return changed
  }

  /** Whether `input` is known to say what this does. The user may have edited a list or a record in place. */
  holds(input: unknown): boolean {
    if (!Array.isArray(input)) return input === this.input
    return !this.moves && input.length > 1 && areEqual(input, this.numbers)
  }

  /** The same field with another input, or `undefined` if that would change the scene's structure. */
  withInput(input: unknown, context: ValueContext): Value | undefined {
    const { kind, isRecord } = this.#parameter
    const next = new Value(this.#parameter, input, this.#owner, this.#name, context)
    const isAlike = isRecord
      ? areEqual(Object.keys(next.input!), Object.keys(this.input!))
      : kind !== 'other' && next.word === this.word && next.moves === this.moves
    return isAlike ? next : undefined
  }

  /** Trades contents with a result of `withInput`, so that whatever holds this value sees the new ones. */
  swap(other: Value): void {
    const { input, numbers } = this
    this.hasChanged ||= !areEqual(numbers, other.numbers)
    this.input = other.input
    this.numbers = other.numbers
    other.input = input
    other.numbers = numbers
  }

  #error(expected: string, got: unknown): ValueError {
    return Object.assign(unexpected(this.#path, expected, got), { mayPass: this.moves })
  }

  #toList(now: unknown, { cssColor }: ValueContext): ArrayLike<unknown> | undefined {
    const { kind, spreads } = this.#parameter
    if (typeof now === 'number') return spreads ? [now, now, now] : kind === 'color' ? hexToLinear(now) : [now]
    if (typeof now === 'string') return kind === 'color' ? cssColor(now) : undefined
    if (ArrayBuffer.isView(now)) return now as Float32Array
    const { r, g, b, x, y, z } = Object(now) as Record<string, unknown>
    return kind === 'color' ? [r, g, b] : [x, y, z]
  }
}

const copyLists = (input: unknown): unknown => (Array.isArray(input) ? input.map(copyLists) : input)

/** Its lists are copied too, so that editing one in place can't reach a scene that has been checked. */
const copyRecord = (record: Given): Given =>
  Object.fromEntries(Object.entries(record).map(([name, input]) => [name, copyLists(input)]))

function areEqual(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false
  return true
}

export type Values<Set = Record<string, unknown>> = { readonly [Name in keyof Set]: Value }

import { unexpected, type ValueError } from './errors.ts'
import { type Frame, valueAt, type Vec3 } from './frame.ts'
import type { Parameter, Word } from './parameter.ts'

/** Past this, 32-bit floats can no longer place a surface to within a unit's tenth. */
export const LARGEST_NUMBER = 1e6

const LENGTHS = { number: 1, vector: 3, color: 3, matrix: 16, choice: 0, other: 0 }
/** Matches the CSS colours whose meaning comes from the page. */
export const DEPENDS_ON_PAGE = /var\(|light-dark\(|currentcolor/i

/** What it takes to turn a user's value into numbers. */
export interface ValueContext {
  readonly frame: Frame
  readonly cssColor: (css: string) => Vec3 | undefined
}

/** For values that are no colours. */
export const contextWithoutCss = (frame: Frame): ValueContext => ({ frame, cssColor: () => undefined })

/** What a parameter takes, in words. */
export function describeAllowed({ kind, above, min, max, integer, spreads, words = [] }: Parameter): string {
  const lower = above === undefined ? (min === undefined ? '' : ` of at least ${min}`) : ` above ${above}`
  const limits = max === undefined ? lower : min === undefined ? `${lower} up to ${max}` : ` from ${min} to ${max}`
  const noun = integer ? 'whole number' : 'number'
  const forms = {
    number: [`a ${noun}${limits}`],
    vector: [`${spreads ? 'one or ' : ''}three ${noun}s${limits}`],
    color: spreads ? ['a colour', 'a number'] : ['a colour'],
    matrix: ['16 numbers'],
    choice: [],
    other: [],
  }
  return [...forms[kind], ...words.map((word) => JSON.stringify(word))].join(' or ')
}

/** One checked field of a scene, with its numbers for the present frame. */
export class Value {
  readonly numbers: number[] = []
  /** Set if the field holds one of its parameter's words. */
  readonly word?: Word
  /** Whether the user gave it. */
  readonly given: boolean
  /** Whether it can change without a new scene. */
  readonly moves: boolean
  readonly input: unknown
  readonly #parameter: Parameter
  readonly #owner: string
  readonly #name: string

  constructor(parameter: Parameter, input: unknown, owner: string, name: string, context: ValueContext) {
    this.given = input !== undefined
    this.input = input = this.given ? input : parameter.default
    this.#parameter = parameter
    this.#owner = owner
    this.#name = name
    this.word = parameter.words?.find((word) => word === input)
    const numeric = this.word === undefined && parameter.kind !== 'other' && input !== undefined
    // A Vector3 or a Color is often changed in place.
    const mutable = typeof input === 'object' && !Array.isArray(input)
    this.moves =
      numeric && (typeof input === 'function' || mutable || (typeof input === 'string' && DEPENDS_ON_PAGE.test(input)))
    if (numeric) this.refresh(context)
  }

  get number(): number {
    return this.numbers[0]
  }

  /** Reads the input again, and says whether it changed. */
  refresh(context: ValueContext): boolean {
    const parameter = this.#parameter
    const { above = -Infinity, min = -Infinity, max = Infinity, integer } = parameter
    const length = LENGTHS[parameter.kind]
    const now = valueAt(this.input, context.frame)
    const list = Array.isArray(now) && length > 1 ? (now as unknown[]) : this.#toList(now, context)
    if (length === 0 || list?.length !== length) throw this.#refusal(describeAllowed(parameter), now)
    let changed = false
    for (let index = 0; index < length; index++) {
      const item = list[index]
      if (typeof item !== 'number' || !(item > above && item >= min && item <= max) || (integer && item % 1 !== 0)) {
        throw this.#refusal(describeAllowed(parameter), now)
      }
      if (Math.abs(item) > LARGEST_NUMBER) throw this.#refusal(`a size of at most ${LARGEST_NUMBER}`, now)
      changed ||= this.numbers[index] !== item
      // Adding 0 turns -0 into 0, whose reciprocal has a square root.
      this.numbers[index] = item + 0
    }
    return changed
  }

  #refusal(expected: string, got: unknown): ValueError {
    const path = this.#owner ? `${this.#owner}.${this.#name}` : this.#name
    return Object.assign(unexpected(path, expected, got), { mayPass: this.moves })
  }

  #toList(now: unknown, { cssColor }: ValueContext): ArrayLike<unknown> | undefined {
    const { kind, spreads } = this.#parameter
    if (typeof now === 'number') return spreads ? [now, now, now] : [now]
    if (typeof now === 'string') return kind === 'color' ? cssColor(now) : undefined
    if (ArrayBuffer.isView(now)) return now as Float32Array
    const { r, g, b, x, y, z } = Object(now) as Record<string, unknown>
    return kind === 'color' ? [r, g, b] : [x, y, z]
  }
}

export type Values<Set = Record<string, unknown>> = { readonly [Name in keyof Set]: Value }

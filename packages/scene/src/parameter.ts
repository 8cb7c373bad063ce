// How a parameter is declared. Its type, its checks, its control in a panel and its line in the docs come from this.
import type { ColorValue, Live } from './frame.ts'

/** Three numbers, or a `THREE.Vector3`. */
export type VectorValue = readonly number[] | { readonly x: number; readonly y: number; readonly z: number }
/** A number or a vector, as a GLSL function takes it. */
export type Argument = number | readonly number[]
export type Word = string | number | boolean

export interface Limits {
  readonly above?: number
  readonly min?: number
  readonly max?: number
  readonly integer?: boolean
}

export interface Parameter<Input = unknown> extends Limits {
  /** `choice` takes only its `words`; `other` is checked by whatever uses it. */
  readonly kind: 'number' | 'vector' | 'color' | 'matrix' | 'list' | 'choice' | 'other'
  readonly default: Input | undefined
  readonly description: string
  /** A handy range for a slider. Only `Limits` are enforced. */
  readonly slider?: readonly [number, number]
  /** Whether one number may stand for all three, or for a list of one. */
  readonly spreads?: boolean
  /** How many numbers a vector has, if not three. */
  readonly length?: number
  /** What each item of a list must be, and how many there may be. */
  readonly item?: Parameter
  readonly minItems?: number
  readonly maxItems?: number
  /** Whether it is in radians, so that a scene's `loop` rounds its rate to whole turns. */
  readonly isAngle?: boolean
  /** Whether it takes only a plain value: no function, and no motion. */
  readonly isFixed?: boolean
  /** The JSON Schema of what an `other` parameter takes in a file. */
  readonly schema?: object
  /** Fixed values that it takes besides. Changing between them changes the shader. */
  readonly words?: readonly Word[]
  /** Whether it is an object of named values, of which only the names change the shader. */
  readonly isRecord?: boolean
  /** An object that is no part of the scene's structure, so that another can take its place. */
  readonly isReadEachFrame?: boolean
  /** Left out, it does nothing or follows another field, and its default is only where a panel starts. */
  readonly optional?: boolean
  /** What a panel calls it, if not by its name. */
  readonly label?: string
}

export type ParameterSet = Readonly<Record<string, Parameter>>

/** What a user may write for a set of parameters. */
export type Fields<Set extends ParameterSet> = {
  [Name in keyof Set]?: Set[Name] extends Parameter<infer Input> ? Input : never
}

type Slider = readonly [number, number]
type Extras = Limits & Pick<Parameter, 'label' | 'isAngle' | 'length'>

export const POSITIVE: Limits = { above: 0 }
export const NOT_NEGATIVE: Limits = { min: 0 }
export const SHARE: Limits = { min: 0, max: 1 }

export function number(value: number, slider: Slider, description: string, extras?: Extras): Parameter<Live<number>> {
  return { kind: 'number', default: value, slider, description, ...extras }
}

export function vector(value: VectorValue, description: string, extras?: Extras): Parameter<Live<VectorValue>> {
  return { kind: 'vector', default: value, description, ...extras }
}

/** Three numbers, or one for all three. */
export function size(
  value: number | VectorValue,
  description: string,
  extras?: Extras,
): Parameter<Live<number | VectorValue>> {
  return { kind: 'vector', default: value, description, spreads: true, ...extras }
}

export function color(value: ColorValue, description: string): Parameter<Live<ColorValue>> {
  return { kind: 'color', default: value, description, min: 0 }
}

/** A colour, except that one number is the strength of a white, and no hex colour. */
export function tint(value: ColorValue, description: string): Parameter<Live<ColorValue>> {
  return { kind: 'color', default: value, description, min: 0, spreads: true }
}

/** The first word is the default. */
export function choice<const Option extends Word>(words: readonly Option[], description: string): Parameter<Option> {
  return { kind: 'choice', default: words[0], words, description }
}

/** Its `numbers` are those of its items, one after another. It is live as a whole, and item by item. */
export function list<Item>(
  item: Parameter<Live<Item>>,
  value: readonly Item[] | undefined,
  description: string,
  extras?: Pick<Parameter, 'minItems' | 'maxItems' | 'spreads' | 'label'>,
): Parameter<Live<readonly Item[]> | readonly Live<Item>[]> {
  return { kind: 'list', item, default: value, description, ...extras }
}

export function other<Input>(description: string, schema?: object): Parameter<Input> {
  return { kind: 'other', default: undefined, description, schema }
}

export function optional<Input>(parameter: Parameter<Input>): Parameter<Input> {
  return { ...parameter, optional: true }
}

export function orWords<Input, const Option extends Word>(
  parameter: Parameter<Input>,
  words: readonly Option[],
  value: Input | Option | undefined = parameter.default,
): Parameter<Input | Option> {
  return { ...parameter, words, default: value }
}

const LENGTHS = { number: 1, vector: 3, color: 3, matrix: 16, list: 0, choice: 0, other: 0 }

/** How many numbers a parameter takes, or 0 if that is open. */
export const lengthOf = ({ kind, length }: Parameter): number => length ?? LENGTHS[kind]

/** What a parameter takes, in words. */
export function describeAllowed(parameter: Parameter): string {
  const { kind, above, min, max, integer, spreads, length, item, minItems = 1, maxItems, words = [] } = parameter
  const each = item && describeAllowed(item)
  const lower = above === undefined ? (min === undefined ? '' : ` of at least ${min}`) : ` above ${above}`
  const limits = max === undefined ? lower : min === undefined ? `${lower} up to ${max}` : ` from ${min} to ${max}`
  const noun = integer ? 'whole number' : 'number'
  const forms = {
    number: [`a ${noun}${limits}`],
    vector: [`${spreads ? 'one or ' : ''}${length === 2 ? 'two' : 'three'} ${noun}s${limits}`],
    color: spreads ? ['a colour', 'a number'] : ['a colour'],
    matrix: ['16 numbers'],
    list: [
      ...(spreads ? [each] : []),
      `a list of ${minItems} ${maxItems ? `to ${maxItems}` : 'or more'}, each ${each}`,
    ],
    choice: [],
    other: [],
  }
  // That word applies only to logos, and would puzzle anyone else.
  const quoted = words.filter((word) => word !== 'source').map((word) => JSON.stringify(word))
  return [...forms[kind], ...quoted].join(' or ')
}

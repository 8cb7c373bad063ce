import { unexpected, ValueError } from './errors.ts'
import type { Parameter, ParameterSet } from './parameter.ts'
import { type ValueContext, Value, type Values } from './Value.ts'

export type Given = Readonly<Record<string, unknown>>

/** Turns the objects of one scene into values, and keeps the list of those that move. */
export class FieldReader {
  readonly moving: Value[] = []
  readonly #defaults = new Map<Parameter, Value>()
  readonly #context: ValueContext

  constructor(context: ValueContext) {
    this.#context = context
  }

  /** What `given` leaves out comes from `inherited`, or else from the defaults. */
  read<Set extends ParameterSet>(parameters: Set, given: Given, path: string, inherited?: Values<Set>): Values<Set> {
    const values: Record<string, Value> = {}
    let givesAny = false
    for (const name in parameters) {
      const input = given[name]
      givesAny ||= input !== undefined
      values[name] =
        input === undefined
          ? (inherited?.[name] ?? this.#default(parameters[name], name))
          : this.#value(parameters[name], input, path, name)
    }
    return !givesAny && inherited ? inherited : (values as Values<Set>)
  }

  /** Reads an object that holds nothing but `parameters` and the names in `others`. */
  readAll<Set extends ParameterSet>(
    parameters: Set,
    given: unknown,
    path: string,
    others: readonly string[] = [],
  ): Values<Set> {
    const object = asObject(given ?? {}, path)
    rejectUnknownFields(object, path, [parameters], others)
    return this.read(parameters, object, path)
  }

  #value(parameter: Parameter, input: unknown, path: string, name: string): Value {
    const value = new Value(parameter, input, path, name, this.#context)
    if (value.moves) this.moving.push(value)
    return value
  }

  #default(parameter: Parameter, name: string): Value {
    if (!this.#defaults.has(parameter)) this.#defaults.set(parameter, this.#value(parameter, undefined, '', name))
    return this.#defaults.get(parameter)!
  }
}

export function asObject(given: unknown, path: string): Given {
  if (typeof given !== 'object' || !given || Array.isArray(given)) throw unexpected(path || 'scene', 'an object', given)
  return given as Given
}

/** Calls `read` for each item of a list, with its path, passing over those that a condition left out. */
export function readList<Item>(given: unknown, path: string, read: (item: Given, path: string) => Item): Item[] {
  if (!Array.isArray(given)) throw unexpected(path, 'a list', given)
  return given.flatMap((item: unknown, index) =>
    item === false || item == null ? [] : [read(asObject(item, `${path}[${index}]`), `${path}[${index}]`)],
  )
}

export function readType<Table extends object>(table: Table, { type }: Given, path: string): keyof Table & string {
  if (typeof type === 'string' && Object.hasOwn(table, type)) return type as keyof Table & string
  throw unexpected(`${path}.type`, `one of ${Object.keys(table).join(', ')}`, type)
}

/** A misspelt field would otherwise be dropped without a word. */
export function rejectUnknownFields(
  given: Given,
  path: string,
  sets: readonly ParameterSet[],
  others: readonly string[],
): void {
  for (const name in given) {
    if (given[name] === undefined || others.includes(name) || sets.some((set) => Object.hasOwn(set, name))) continue
    const known = [...sets.flatMap(Object.keys), ...others].join(', ')
    throw new ValueError(path ? `${path}.${name}` : name, `unknown field; expected one of ${known}`)
  }
}

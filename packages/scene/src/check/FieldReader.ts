import { rejectUnknownFields } from '../fields.ts'
import type { Space, ValueContext } from '../motion/context.ts'
import type { ParameterSet } from '../parameter.ts'
import { Value, type Values } from '../Value.ts'
import type { Snapshot } from './Snapshot.ts'

/** Turns the fields of one scene into values, and keeps the list of those that move. */
export class FieldReader {
  readonly moving: Value[] = []
  /** That of the parent of the object that is being read. */
  space?: Space
  readonly #defaults = new Map<ParameterSet, Values>()
  readonly context: ValueContext

  constructor(context: ValueContext) {
    this.context = context
  }

  defaults<Set extends ParameterSet>(parameters: Set): Values<Set> {
    if (!this.#defaults.has(parameters)) {
      const values = Object.entries(parameters).map(([name, parameter]) => [
        name,
        new Value(parameter, undefined, '', name, this.context),
      ])
      this.#defaults.set(parameters, Object.fromEntries(values))
    }
    return this.#defaults.get(parameters) as Values<Set>
  }

  /** What `object` leaves out comes from `inherited`. If it gives nothing, the result is `inherited` itself. */
  read<Set extends ParameterSet>(
    parameters: Set,
    object: Snapshot,
    inherited: Values<Set> = this.defaults(parameters),
  ): Values<Set> {
    let values: Record<string, Value> | undefined
    for (const name in parameters) {
      const input = object.data[name]
      if (input === undefined) continue
      const value = new Value(parameters[name], input, object.path, name, this.context)
      value.space = this.space
      if (value.moves) this.moving.push(value)
      values ??= { ...inherited }
      values[name] = object.keep(name, value)
    }
    return (values as Values<Set> | undefined) ?? inherited
  }

  /** Reads an object that holds nothing but `parameters` and the names in `others`. */
  readAll<Set extends ParameterSet>(parameters: Set, object: Snapshot, others: readonly string[] = []): Values<Set> {
    rejectUnknownFields(object.data, object.path, [parameters], others)
    return this.read(parameters, object)
  }
}

import type { Fields, ParameterSet } from './parameter.ts'
import type { Scene } from './types.ts'
import { asObject, rejectUnknownFields } from './fields.ts'

/** A function from optional knobs to a scene. */
export interface Preset<Knobs extends ParameterSet = ParameterSet> {
  (knobs?: Fields<Knobs>): Scene
  readonly knobs: Knobs
  /** The name that it is imported by, which a minifier would take from the function. */
  readonly id: string
}

export function definePreset<Knobs extends ParameterSet>(
  id: string,
  knobs: Knobs,
  build: (values: Required<Fields<Knobs>>) => Scene,
): Preset<Knobs> {
  const preset = (given: Fields<Knobs> = {}): Scene => {
    rejectUnknownFields(asObject(given, id), id, [knobs], [])
    const values = Object.keys(knobs).map((name) => [name, given[name] ?? knobs[name].default])
    return build(Object.fromEntries(values) as Required<Fields<Knobs>>)
  }
  return Object.assign(preset, { knobs, id })
}

import type { Fields, Parameter, ParameterSet } from './parameter.ts'
import { isVolatile, markPure } from './pure.ts'
import type { Scene } from './types.ts'

/** A function from optional knobs to a scene. It never throws: a wrong knob is reported when the scene is drawn. */
export interface Preset<Knobs extends ParameterSet = ParameterSet> {
  (knobs?: Fields<Knobs>): Scene
  readonly knobs: Knobs
  /** The name that it is imported by, which a minifier would take from the function. */
  readonly id: string
}

export interface Knob<Input = unknown> extends Parameter<Input> {
  /** For a knob that takes a list, or one item alone: what each item must be. */
  readonly item?: Parameter
}

/** What the user passed to a preset, kept for `checkKnobs`. */
export interface PresetCall {
  readonly id: string
  readonly knobs: Readonly<Record<string, Knob>>
  readonly given: unknown
  /** What the preset threw for those knobs. Its scene was then built from the defaults. */
  error?: unknown
}

/** The key of a `PresetCall` on a preset's scene and on each of its shapes. A symbol survives a spread, and stays out of JSON. */
export const PRESET_CALL: unique symbol = /* @__PURE__ */ Symbol.for('raymarch-kit.presetCall')

export function definePreset<Knobs extends ParameterSet>(
  id: string,
  knobs: Knobs,
  build: (values: Required<Fields<Knobs>>) => Scene,
): Preset<Knobs> {
  const buildFrom = (given: Fields<Knobs>): Scene => {
    const values = Object.keys(knobs).map((name) => [name, given[name] ?? knobs[name].default] as const)
    const scene = build(Object.fromEntries(values) as Required<Fields<Knobs>>)
    return values.some(([, value]) => isVolatile(value)) ? scene : markPure(scene)
  }
  const preset = (given: Fields<Knobs> = {}): Scene => {
    const call: PresetCall = { id, knobs, given }
    let scene: Scene
    try {
      scene = buildFrom(given)
    } catch (error) {
      call.error = error
      scene = buildFrom({})
    }
    const shapes = scene.shapes.map((shape) => shape && { ...shape, [PRESET_CALL]: call })
    return { ...scene, shapes, [PRESET_CALL]: call } as Scene
  }
  return Object.assign(preset, { knobs, id })
}

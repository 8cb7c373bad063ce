import type { Fields, Parameter, ParameterSet } from './parameter.ts'
import type { NodeOf, Scene } from './types.ts'

/** A function from optional knobs to a scene, which is JSON if they are. It never throws: a wrong knob is reported when the scene is drawn. */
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

/**
 * The call that a preset's scene came from, by the scene, its sections and its shapes, so that it survives a spread. A
 * field would not do: React refuses to send even a symbol from a server component.
 */
export const presetCalls: WeakMap<object, PresetCall> = /* @__PURE__ */ new WeakMap()

/** What each motion that was given as a knob is called, such as `lava.size`. A spring is known by its path. */
export const knobPaths: WeakMap<object, string> = /* @__PURE__ */ new WeakMap()

const isObject = (value: unknown): value is object => Object(value) === value

export function definePreset<Knobs extends ParameterSet>(
  id: string,
  knobs: Knobs,
  build: (values: Required<Fields<Knobs>>) => Scene,
): Preset<Knobs> {
  const buildFrom = (given: Fields<Knobs>): Scene => {
    const values = Object.keys(knobs).map((name) => [name, given[name] ?? knobs[name].default] as const)
    for (const [name, value] of values) if (isObject(value)) knobPaths.set(value, `${id}.${name}`)
    return build(Object.fromEntries(values) as Required<Fields<Knobs>>)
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
    const children = scene.shapes.map((shape) => shape && (shape as NodeOf<'union'>).children)
    for (const part of [scene, ...Object.values(scene), ...scene.shapes, ...children] as unknown[]) {
      if (isObject(part)) presetCalls.set(part, call)
    }
    return scene
  }
  return Object.assign(preset, { knobs, id })
}

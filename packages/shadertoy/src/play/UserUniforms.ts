import { fits, fitted, setUniforms, zeroOf } from '@raymarch-kit/gpu'
import type { IUniform } from 'three'
import type { PassShader, PassUniform } from '../glsl/assemble.ts'
import type { Plan } from '../glsl/plan.ts'
import { DRIVER_TYPES } from '../glsl/provided.ts'

/** What an unset uniform holds. It is `undefined` for a struct, which three then leaves alone. */
const emptyOf = (type: string): unknown => (type.endsWith(']') ? [] : zeroOf(type))

/** The uniforms that the user sets, through the options or directly. The material's `uniforms` has their values. */
export class UserUniforms {
  readonly #uniforms: Record<string, IUniform>
  #fromOptions: string[] = []
  /** For each pass, its values as three can upload them, by their names in its shader. */
  #values = new Map<PassShader, Record<string, unknown>>()
  /** The list that each flattened one was made from. The Image is uploaded from `uniforms`, so that has the flat one. */
  readonly #originals = new WeakMap<object, unknown>()

  constructor(uniforms: Record<string, IUniform>) {
    this.#uniforms = uniforms
  }

  /** Whether there are any. They may be functions, or be changed in place. */
  get exist(): boolean {
    return this.names.length > 0
  }

  get names(): string[] {
    return [...this.#values.keys()].flatMap((shader) => userUniformsOf(shader).map(([name]) => name))
  }

  get all(): object[] {
    return [...this.#values.values()]
  }

  of(shader: PassShader): object | undefined {
    return this.#values.get(shader)
  }

  /** The value as the user gave it. */
  given(name: string): unknown {
    const value: unknown = this.#uniforms[name]?.value
    return this.#originals.get(value as object) ?? value
  }

  /** Returns a note for each uniform that the code reads and that has no value. */
  load({ passes, values }: Plan): string[] {
    const uniforms = this.#uniforms
    for (const name of this.#fromOptions) if (!(name in values) && name in uniforms) uniforms[name].value = undefined
    this.#fromOptions = Object.keys(values)
    this.#values = new Map(passes.map((shader) => [shader, {}]))
    const notes: string[] = []
    for (const [shader, passValues] of this.#values) {
      for (const [name, { type, compiledName, needsValue }] of userUniformsOf(shader)) {
        const [value, empty] = [uniforms[name]?.value as unknown, emptyOf(type)]
        const isSet = value !== undefined && fits(value, type)
        if (needsValue && !isSet && !(name in values)) notes.push(noteOn(name))
        if (empty === undefined) continue
        if (!isSet) setUniforms({ uniforms }, { [name]: empty })
        // three uploads only the uniforms that it finds on the first draw, even if a wrong value holds up the others.
        passValues[compiledName] = fitted(name, empty, type)
      }
    }
    return notes
  }

  /** Takes this frame's values. It throws for one that doesn't fit, and the last good value stays. */
  update(fromOptions: Record<string, IUniform>): void {
    for (const [shader, values] of this.#values) {
      for (const [name, { type, compiledName }] of userUniformsOf(shader)) {
        const value: unknown = Object.hasOwn(fromOptions, name) ? fromOptions[name].value : this.given(name)
        if (value === undefined) continue
        const fit = (values[compiledName] = fitted(name, value, type))
        if (fit !== value) this.#originals.set(fit as object, value)
        setUniforms({ uniforms: this.#uniforms }, { [name]: fit })
      }
    }
  }
}

function userUniformsOf({ uniforms }: PassShader): [string, PassUniform][] {
  return [...uniforms].filter(([name, { role }]) => !role && !(name in DRIVER_TYPES))
}

const noteOn = (name: string): string =>
  `Nothing sets the uniform ${name}, so it is 0. Give it in the "uniforms" option.`

import { UniformWatch } from '@raymarch-kit/gpu'
import { prefixed } from '@raymarch-kit/glsl'
import { FloatTexture } from './FloatTexture.ts'
import { LentTextures } from './LentTextures.ts'
import type { LiveScene } from './LiveScene.ts'
import { assign, type Uniforms } from './uniforms.ts'

/** Holds a scene's values where its shaders read them. It outlives the scene, so equal values are never news. */
export class SceneUniforms {
  /** The leaves of its crowds. */
  readonly records: FloatTexture = new FloatTexture()
  readonly #uniforms: Uniforms
  readonly #values = new FloatTexture()
  readonly #lent = new LentTextures()
  readonly #others = new UniformWatch()

  constructor(uniforms: Uniforms) {
    this.#uniforms = uniforms
    assign(uniforms, { rmZero: 0, rmValueTexture: this.#values, rmRecords: this.records })
  }

  /** Whether an image that the scene draws with is still on its way. */
  get isLoading(): boolean {
    return this.#lent.isLoading
  }

  /** Takes the values that `live` has now, and says whether they differ from the last. */
  take(live: LiveScene): boolean {
    const { vectors, crowd } = live.program.values
    const { input: environment } = live.checked.settings.environment
    const rmEnvironmentMap = typeof environment === 'object' ? environment : null
    assign(this.#uniforms, { rmValues: vectors, rmEnvironmentMap })

    const others = this.#takeUserUniforms(live)
    this.#lent.keep(others)
    others.push(rmEnvironmentMap)
    const valuesChanged = this.#values.show(vectors, vectors.length / 4)
    const recordsChanged = crowd !== undefined && this.records.show(crowd.records, crowd.width)
    return this.#others.changed(others) || valuesChanged || recordsChanged
  }

  dispose(): void {
    for (const owned of [this.records, this.#values, this.#lent]) owned.dispose()
  }

  /** Returns every value that the `glsl` nodes read. */
  #takeUserUniforms({ program, userUniforms }: LiveScene): unknown[] {
    const read: unknown[] = []
    program.userParts.forEach(({ prefix, reading }, index) => {
      for (const [name, { value }] of Object.entries(userUniforms[index])) {
        assign(this.#uniforms, { [prefixed(prefix, name)]: value })
        read.push(value)
      }
      for (const name of reading.inputs) read.push(this.#uniforms[name].value)
    })
    return read
  }
}

import { MAX_TEXTURE_SIDE } from '@raymarch-kit/compiler'
import { ChangeWatch, type DriverUniforms } from '@raymarch-kit/gpu'
import { prefixed } from '@raymarch-kit/glsl'
import type { Texture } from 'three'
import { assetsModule, BAKED_NODES } from './assets/lazy-assets.ts'
import type { SceneAssets } from './assets/SceneAssets.ts'
import { FloatTexture } from './FloatTexture.ts'
import type { LiveScene } from './LiveScene.ts'

/** What a shader that holds the scene reads. The uniforms of its `glsl` nodes come besides, under their own names. */
export interface FieldUniforms {
  /** Starts the loops that a driver must not unroll. */
  rmZero: 0
  rmValues: Float32Array
  rmValueTexture: Texture
  rmRecords: Texture
  rmTable: Texture
}

/** Holds a scene's values where its shaders read them. It outlives the scene, so a new scene with equal values changes nothing. */
export class SceneUniforms {
  /** The leaves of its crowds. */
  readonly records: FloatTexture = new FloatTexture()
  readonly #values = new FloatTexture()
  readonly #table = new FloatTexture()
  readonly uniforms: FieldUniforms = {
    rmZero: 0,
    rmValues: new Float32Array(),
    rmValueTexture: this.#values,
    rmRecords: this.records,
    rmTable: this.#table,
  }
  /** For each `glsl` node, every value that it reads. */
  userValues: unknown[][] = []
  #assets?: SceneAssets
  readonly #others = new ChangeWatch()

  /** The scene's logos, meshes and images, once any scene has needed their code. */
  get assets(): SceneAssets | undefined {
    if (!assetsModule.isLoaded) return undefined
    return (this.#assets ??= new assetsModule.exports.SceneAssets((node) =>
      BAKED_NODES.get(node.type)!.exports.load(node),
    ))
  }

  get isLoading(): boolean {
    return Boolean(this.#assets?.isLoading)
  }

  /** Takes the values that `live` has now, and says whether they differ from the last. */
  take(live: LiveScene, driver: DriverUniforms): boolean {
    const { vectors, crowd } = live.values
    const { uTime, uScroll, uMouse, uResolution } = driver
    const frame = { uTime: uTime.value, uScroll: uScroll.value, uMouse: uMouse.value, uResolution: uResolution.value }
    Object.assign(this.uniforms, frame, this.#assets?.uniforms, { rmValues: vectors })

    this.userValues = this.#takeUserUniforms(live, driver)
    // Whatever writes to the table changes one of its values too.
    const { floats } = live.bindings.table
    if (floats) this.#table.show(floats, MAX_TEXTURE_SIDE)
    const valuesChanged = this.#values.show(vectors, vectors.length / 4)
    const recordsChanged = crowd !== undefined && this.records.show(crowd.records, crowd.width)
    return this.#others.changed(this.userValues.flat()) || valuesChanged || recordsChanged
  }

  dispose(): void {
    for (const owned of [this.records, this.#values, this.#table, this.#assets]) owned?.dispose()
  }

  #takeUserUniforms({ program, userUniforms }: LiveScene, driver: DriverUniforms): unknown[][] {
    return program.userCode.map(({ prefix, frameUniforms }, index) => {
      const read: unknown[] = []
      for (const [name, { value }] of Object.entries(userUniforms[index])) {
        Object.assign(this.uniforms, { [prefixed(prefix, name)]: value })
        read.push(value)
      }
      for (const name of frameUniforms) read.push(driver[name as keyof DriverUniforms].value)
      return read
    })
  }
}

import type { DistanceField } from '@raymarch-kit/field'
import { ChangeWatch, createTarget, Pass, prepareTarget, valuesOfUniforms } from '@raymarch-kit/gpu'
import { RGBAIntegerFormat, RGIntegerFormat, type Texture, UnsignedIntType, type WebGLRenderer } from 'three'
import { fanOf, type Grid, STRIDES } from './fan.ts'
import { MOST_LIGHTS } from './parameters.ts'
import { mapShader, SECTORS, sectorsShader } from './shaders.ts'
import type { Values } from './values.ts'

const MOST_STEPS = 256
const FAN_LENGTH = 12
const LAST_PASS = STRIDES.length - 1
const VERTICES_A_LIGHT = 6 * SECTORS

export type MapPass = Pass<{
  rmFans: Float32Array
  rmBounds: readonly number[]
  rmCell: number
  rmSoftness: number
  rmMostSteps: number
  rmStaleLights: number
  rmStride: number
  rmSlotRows: number
  rmSpareRows: number
  rmTargetSize: readonly number[]
  rmEarlier: Texture
  rmEarlierStride: number
  rmEarlierSlotRows: number
}>

/** For each light, a polar map of the least d/t. A map is drawn again only when its light, the shapes or the view move. */
export class LightMaps {
  // Every device can draw into integers, so no extension is needed.
  readonly #targets = STRIDES.map((_, pass) =>
    createTarget({ format: pass === LAST_PASS ? RGBAIntegerFormat : RGIntegerFormat, type: UnsignedIntType }),
  )
  readonly #fans = new Float32Array(FAN_LENGTH * MOST_LIGHTS)
  readonly #watches = Array.from({ length: MOST_LIGHTS }, () => new ChangeWatch())
  readonly #field: DistanceField

  /** What the picture needs to read the maps. */
  readonly uniforms: { rmFans: Float32Array; rmMaps: Texture } = {
    rmFans: this.#fans,
    rmMaps: this.#targets[LAST_PASS].texture,
  }

  constructor(field: DistanceField) {
    this.#field = field
  }

  /** The passes that `draw` takes. */
  createPasses(): MapPass[] {
    return STRIDES.map((_, pass) => new Pass(mapShader(pass), sectorsShader()))
  }

  draw(renderer: WebGLRenderer, passes: readonly MapPass[], { lights, hardness }: Values, grid: Grid): void {
    const slotRows = STRIDES.map((stride) => grid.spans / stride + 1)
    const slots = Math.max(1, lights.length)
    const empty = this.#targets.map((target, pass) =>
      prepareTarget(renderer, target, grid.rays, slotRows[pass] * slots),
    )
    const softness = Math.min(1, hardness)
    let staleLights = empty.includes(true) ? -1 : 0
    for (const [index, light] of lights.entries()) {
      const fan = fanOf(light, index, grid)
      this.#fans.set(fan, FAN_LENGTH * index)
      const inputs = [fan, grid, softness, this.#field.uniforms.rmField.value]
      if (this.#watches[index].changed(inputs)) staleLights |= 1 << index
    }
    if (staleLights === 0) return

    for (const [pass, target] of this.#targets.entries()) {
      const uniforms = {
        ...valuesOfUniforms(this.#field.uniforms),
        rmFans: this.#fans,
        rmBounds: grid.bounds,
        rmCell: grid.cell,
        rmSoftness: softness,
        rmMostSteps: MOST_STEPS,
        rmStaleLights: staleLights,
        rmStride: STRIDES[pass],
        rmSlotRows: slotRows[pass],
        rmSpareRows: pass === LAST_PASS ? 1 : 2,
        rmTargetSize: [target.width, target.height],
        // The first pass reads nothing, but shares a program whose sampler must have integers.
        rmEarlier: this.#targets.at(pass - 1)!.texture,
        rmEarlierStride: STRIDES[pass - 1] ?? 0,
        rmEarlierSlotRows: slotRows[pass - 1] ?? 0,
      }
      passes[pass].draw(renderer, target, uniforms, { vertices: VERTICES_A_LIGHT * lights.length })
    }
  }

  dispose(): void {
    for (const target of this.#targets) target.dispose()
  }
}

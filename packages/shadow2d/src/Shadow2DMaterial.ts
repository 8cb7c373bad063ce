import { DistanceField } from '@raymarch-kit/field'
import { createPass, KitMaterial, UniformWatch } from '@raymarch-kit/gpu'
import type { Frame, Vec3 } from '@raymarch-kit/scene'
import { Color, type RawShaderMaterial, SRGBColorSpace, type WebGLRenderer } from 'three'
import { CachedTarget } from './CachedTarget.ts'
import { gridFor } from './fan.ts'
import { LightMaps } from './LightMaps.ts'
import type { Shadow2DOptions } from './options.ts'
import { MOST_LIGHTS } from './parameters.ts'
import { edgesShader, pictureShader } from './shaders.ts'
import { setUniforms } from './uniforms.ts'
import { type Values, valuesOf } from './values.ts'
import { frameIn, viewOf } from './view.ts'

/** Text, a logo or a canvas that casts soft shadows from coloured lights. */
export class Shadow2DMaterial extends KitMaterial {
  /** Assign to update. The distance field is kept while the source says the same. */
  options: Shadow2DOptions

  readonly #field = new DistanceField()
  readonly #maps = new LightMaps(this.#field)
  readonly #edges = new CachedTarget()
  readonly #edgeInputs = new UniformWatch()
  readonly #lightColors = new Float32Array(3 * MOST_LIGHTS)
  readonly #changes = new UniformWatch()
  #values?: Values
  #passes: readonly RawShaderMaterial[] = []
  #proposedLights?: number
  /** The `version` at which the source was read. A user's `needsUpdate` raises it. */
  #paintedVersion = this.version

  constructor(options: Shadow2DOptions = {}) {
    super()
    this.options = options
    setUniforms(this, { ...this.#maps.uniforms, rmEdges: this.#edges.texture })
  }

  protected update(frame: Frame): boolean {
    this.#readSource()
    const { drawing } = this.#field
    if (!drawing) return false
    const view = viewOf(drawing, this.uniforms.uResolution.value)
    this.#values = valuesOf(this.options, { frame: frameIn(view, drawing, frame), cssColor: this.cssColor })
    this.#proposeFor(this.#values.lights.length)
    return this.#changes.changed([this.#values, this.#field.uniforms.rmField.value])
  }

  protected drawPasses(renderer: WebGLRenderer): void {
    const values = this.#values!
    const [edgesPass, ...mapPasses] = this.#passes
    const resolution = this.uniforms.uResolution.value
    const view = viewOf(this.#field.drawing!, resolution)
    const grid = gridFor(view)
    const toSrgb = !renderer.getRenderTarget() && renderer.outputColorSpace === SRGBColorSpace
    const placement = { rmView: [view.left, view.top + view.height, view.width, -view.height], rmCell: grid.cell }
    const fill = new Color(...(values.fill ?? [0, 0, 0]))
    const onSurface = (light: Vec3): number[] => light.map((part, channel) => part * values.surface[channel])
    this.#lightColors.fill(0).set(values.lights.flatMap((light) => onSurface(light.color)))
    setUniforms(this, {
      ...placement,
      rmLightColors: this.#lightColors,
      rmPenumbra: Math.min(1, 1 / values.hardness),
      rmAmbient: onSurface(values.ambient),
      rmFill: [...(toSrgb ? fill.convertLinearToSRGB() : fill), values.fill ? 1 : 0],
      rmToSrgb: toSrgb,
    })

    const isEmpty = this.#edges.prepare(renderer, Math.max(1, resolution.x), Math.max(1, resolution.y))
    if (this.#edgeInputs.changed([this.#field.uniforms.rmField.value]) || isEmpty) {
      setUniforms(edgesPass, { ...placement, rmPixel: view.pixel })
      this.quad.draw(renderer, edgesPass, this.#edges)
    }
    this.#maps.draw(renderer, mapPasses, values, grid)
  }

  override clone(): this {
    return new Shadow2DMaterial(this.options) as this
  }

  override dispose(): void {
    this.#field.dispose()
    this.#maps.dispose()
    this.#edges.dispose()
    super.dispose()
  }

  #readSource(): void {
    if (this.version !== this.#paintedVersion) this.#field.invalidate()
    this.#paintedVersion = this.version
    const source = this.options?.source ?? ''
    this.#field.update(source, (drawing) => 1 / viewOf(drawing, this.uniforms.uResolution.value).pixel)
  }

  #proposeFor(lightCount: number): void {
    if (lightCount === this.#proposedLights) return
    this.#proposedLights = lightCount
    const passes = [createPass(edgesShader(), { ...this.#field.uniforms }), ...this.#maps.createPasses()]
    const onAdopt = (): void => {
      this.#passes = passes
      this.#paintedVersion = this.version
    }
    this.propose({ fragmentShader: pictureShader(lightCount), passes, onAdopt })
  }
}

import { DistanceField } from '@raymarch-kit/field'
import {
  ChangeWatch,
  createTarget,
  KitMaterial,
  Pass,
  prepareTarget,
  setUniforms,
  type ShaderSet,
  valuesOfUniforms,
} from '@raymarch-kit/gpu'
import { contextOf, contexts, type Frame, type Vec3 } from '@raymarch-kit/scene'
import { Color, SRGBColorSpace, type WebGLRenderer } from 'three'
import { gridFor } from './fan.ts'
import { LightMaps, type MapPass } from './LightMaps.ts'
import type { Shadow2DOptions } from './options.ts'
import { MOST_LIGHTS } from './parameters.ts'
import { edgesShader, pictureShader } from './shaders.ts'
import { type Values, valuesOf } from './values.ts'
import { frameIn, viewOf } from './view.ts'

interface Shadow2DShaders extends ShaderSet {
  readonly lightCount: number
  readonly edges: Pass<{ rmView: readonly number[]; rmCell: number; rmPixel: number }>
  readonly maps: readonly MapPass[]
}

/** Text, a logo or a canvas that casts soft shadows from coloured lights. */
export class Shadow2DMaterial extends KitMaterial<Shadow2DShaders> {
  /** Assign to update. The distance field is kept while the source says the same. */
  options: Shadow2DOptions

  readonly #field = new DistanceField()
  readonly #maps = new LightMaps(this.#field)
  readonly #edges = createTarget({})
  readonly #edgeInputs = new ChangeWatch()
  readonly #lightColors = new Float32Array(3 * MOST_LIGHTS)
  readonly #changes = new ChangeWatch()
  #values?: Values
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
    const context = { ...contextOf(frame), frame: frameIn(view, drawing, frame), cssColor: this.cssColor }
    contexts.set(context.frame, context)
    this.#values = valuesOf(this.options, context)
    this.#proposeFor(this.#values.lights.length)
    return this.#changes.changed([this.#values, this.#field.uniforms.rmField.value])
  }

  protected override onAdopt(): void {
    this.#paintedVersion = this.version
  }

  protected drawPasses(renderer: WebGLRenderer, { edges, maps }: Shadow2DShaders): void {
    const values = this.#values!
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

    const isEmpty = prepareTarget(renderer, this.#edges, Math.max(1, resolution.x), Math.max(1, resolution.y))
    if (this.#edgeInputs.changed([this.#field.uniforms.rmField.value]) || isEmpty) {
      edges.draw(renderer, this.#edges, {
        ...valuesOfUniforms(this.#field.uniforms),
        ...placement,
        rmPixel: view.pixel,
      })
    }
    this.#maps.draw(renderer, maps, values, grid)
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
    if (lightCount === this.shaders.latest?.lightCount) return
    const [edges, maps] = [new Pass(edgesShader()), this.#maps.createPasses()]
    this.propose({ lightCount, edges, maps, fragmentShader: pictureShader(lightCount), materials: [edges, ...maps] })
  }
}

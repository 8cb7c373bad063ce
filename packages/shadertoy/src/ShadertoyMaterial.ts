import {
  Quad,
  type ShaderSet,
  type Host,
  KitMaterial,
  typeOf,
  type UniformValues,
  writeUniforms,
} from '@raymarch-kit/gpu'
import type { Frame } from '@raymarch-kit/scene'
import type { IUniform, ShaderMaterial, WebGLRenderer } from 'three'
import type { Settings } from './glsl/assemble.ts'
import { DRIVER_TYPES } from './glsl/provided.ts'
import { createPlan, keyOf, type Plan } from './plan.ts'
import { Player } from './play/Player.ts'
import { setExtras } from './play/uniforms.ts'
import { type Project, sourcesOf } from './read/project.ts'
import { readSource } from './read/read-source.ts'
import { wire } from './read/wire.ts'
import type { ShadertoyOptions, ShadertoySource } from './types.ts'

/**
 * Runs a shader from Shadertoy or from a tutorial as it is. Setting `source` or `options` updates it; a mistake in
 * either goes to `onError`, and the last good picture stays.
 */
export class ShadertoyMaterial extends KitMaterial<ShaderSet & { plan: Plan }> {
  readonly #quad = new Quad()
  #source: ShadertoySource
  #options: ShadertoyOptions
  #edited: 'source' | 'options' | undefined = 'source'
  #project?: Project
  /** The newest, whether or not it has linked. */
  #latest?: Plan
  /** What is wrong with the source as data, and with the plan that it and the options come to. */
  readonly #mistakes: { source?: Error; plan?: Error } = {}
  /** Those put in `uniforms` before the first draw, as a canvas does with its prop. They count as the user's own. */
  #setDirectly?: UniformValues
  #seenVersion = this.version
  readonly #player = new Player(this.uniforms, (error) => this.report(error))

  constructor(source: ShadertoySource, options: ShadertoyOptions = {}) {
    super()
    this.#source = source
    this.#options = options
  }

  get source(): ShadertoySource {
    return this.#source
  }

  set source(next: ShadertoySource) {
    this.#source = next
    this.#edited = 'source'
  }

  get options(): ShadertoyOptions {
    return this.#options
  }

  set options(next: ShadertoyOptions) {
    this.#options = next
    this.#edited ??= 'options'
  }

  override get error(): Error | undefined {
    return this.#mistakes.source ?? this.#mistakes.plan ?? super.error
  }

  override connect(host: Host): () => void {
    const disconnect = super.connect(host)
    return () => {
      disconnect()
      this.#player.controls.listen()
    }
  }

  override drive(renderer: WebGLRenderer, frame?: Frame, wait?: boolean): ShaderMaterial | undefined {
    this.#player.controls.beginFrame()
    const status = super.drive(renderer, frame, wait)
    return this.#player.isWaiting ? undefined : status
  }

  override clone(): this {
    return new ShadertoyMaterial(this.#source, this.#options) as this
  }

  override dispose(): void {
    this.#player.dispose()
    this.#quad.geometry.dispose()
    super.dispose()
  }

  protected update(frame: Frame, renderer: WebGLRenderer): boolean {
    if (this.#edited) this.#takeEdit(frame)
    const { plan } = this.#player
    if (!plan) return false
    setExtras(this.uniforms, plan, this.#evaluate(plan.values, frame))
    const rereadCanvases = !this.host || this.version !== this.#seenVersion
    this.#seenVersion = this.version
    return this.#player.update(this.host?.element ?? renderer.domElement, rereadCanvases)
  }

  protected drawPasses(renderer: WebGLRenderer): void {
    this.#player.draw(renderer, this.#quad)
  }

  protected override onAdopt({ plan }: { plan: Plan }): void {
    this.#player.load(plan)
  }

  #evaluate(values: UniformValues, frame: Frame): Record<string, IUniform> {
    const evaluated = {}
    writeUniforms(evaluated, values, frame, this.cssColor)
    return evaluated
  }

  /** A mistake here is kept, not thrown, so that the last good shader goes on moving. */
  #attempt(part: 'source' | 'plan', action: () => void): void {
    try {
      action()
      this.#mistakes[part] = undefined
    } catch (error) {
      if (String(error) !== String(this.#mistakes[part])) this.report((this.#mistakes[part] = error as Error))
    }
  }

  #takeEdit(frame: Frame): void {
    this.#setDirectly ??= Object.fromEntries(
      Object.keys(this.uniforms)
        .filter((name) => !(name in DRIVER_TYPES || name.startsWith('rmToy')))
        .map((name) => [name, () => this.uniforms[name].value]),
    )
    const values = { ...this.#setDirectly, ...this.#options?.uniforms }
    // If a function throws, the edit waits for a frame on which it doesn't.
    const evaluated = Object.entries(this.#evaluate(values, frame))
    const extras = new Map(evaluated.map(([name, { value }]) => [name, typeOf(value)]))
    if (this.#edited === 'source') this.#attempt('source', () => (this.#project = readSource(this.#source)))
    this.#edited = undefined
    this.#attempt('plan', () => this.#project && this.#replan(this.#project, values, extras))
  }

  #replan(project: Project, values: UniformValues, extras: Settings['extras']): void {
    const parts = { project, values, wiring: wire(project, this.#options) }
    const { alpha = false } = this.#options
    const settings = { extras, alpha, isPhone: globalThis.matchMedia?.('(pointer: coarse)').matches ?? false }
    if (this.#latest?.key === keyOf(parts, settings)) {
      Object.assign(this.#latest, parts)
      if (this.#player.plan === this.#latest) this.#player.load(this.#latest)
      return
    }
    const plan = (this.#latest = createPlan(parts, settings, this.uniforms))
    this.propose({
      fragmentShader: plan.passes.at(-1)!.fragmentShader,
      materials: plan.passes.flatMap(({ material }) => material ?? []),
      sources: sourcesOf(project),
      plan,
    })
  }
}

import {
  KitMaterial,
  Pass,
  type ShaderSet,
  typeOf,
  type UniformValue,
  type UniformValues,
  writeUniforms,
} from '@raymarch-kit/gpu'
import type { Frame } from '@raymarch-kit/scene'
import type { IUniform, ShaderMaterial, WebGLRenderer } from 'three'
import type { Settings } from './glsl/assemble.ts'
import { createPlan, hasFeedback, keyOf, type Plan } from './glsl/plan.ts'
import { DRIVER_TYPES } from './glsl/provided.ts'
import { PlanRunner } from './play/PlanRunner.ts'
import { type Project, sourcesOf } from './read/project.ts'
import { readSource } from './read/read-source.ts'
import type { ShadertoyOptions, ShadertoySource } from './read/types.ts'
import { wire } from './read/wire.ts'

interface ShadertoyShaders extends ShaderSet {
  readonly plan: Plan
  /** One for each of the plan's buffers. */
  readonly passes: readonly Pass[]
}

/**
 * Runs a shader from Shadertoy or from a tutorial as it is. Setting `source` or `options` updates it; a mistake in
 * either goes to `onError`, and the last good picture stays.
 */
export class ShadertoyMaterial extends KitMaterial<ShadertoyShaders> {
  #source: ShadertoySource
  #options: ShadertoyOptions
  #edited: 'source' | 'options' | undefined = 'source'
  #project?: Project
  /** Those put in `uniforms` before the first draw, as a canvas does with its prop. They count as the user's own. */
  #setDirectly?: UniformValues
  #seenVersion = this.version
  readonly #runner = new PlanRunner(this.uniforms, { report: (error) => this.report(error), wake: this.wake })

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
    this.wake()
  }

  get options(): ShadertoyOptions {
    return this.#options
  }

  set options(next: ShadertoyOptions) {
    this.#options = next
    this.#edited ??= 'options'
    this.wake()
  }

  /** Whether a buffer builds on its earlier frames, in the shaders that are shown or in those that are on their way. */
  get hasFeedback(): boolean {
    const { current, next, isLinking } = this.shaders
    return [current, isLinking && next].some((shaders) => shaders && hasFeedback(shaders.plan))
  }

  override get isLoading(): boolean {
    return super.isLoading || this.#runner.isLoading
  }

  override get isVolatile(): boolean {
    return this.#edited !== undefined || this.#runner.isVolatile
  }

  override drive(renderer: WebGLRenderer, frame?: Frame, wait?: boolean): ShaderMaterial | undefined {
    this.#runner.input.beginFrame()
    const material = super.drive(renderer, frame, wait)
    return this.#runner.isWaiting ? undefined : material
  }

  override clone(): this {
    const copy = new ShadertoyMaterial(this.#source, this.#options)
    const { userUniforms } = this.#runner
    for (const name of [...Object.keys(this.#setDirectly ?? this.uniforms), ...userUniforms.names]) {
      const value = userUniforms.given(name)
      if (value != null) copy.uniforms[name] ??= { value }
    }
    return copy as this
  }

  override dispose(): void {
    this.#runner.dispose()
    super.dispose()
  }

  protected update(frame: Frame, renderer: WebGLRenderer): boolean {
    if (this.#edited) this.#takeEdit(frame)
    const plan = this.shaders.current?.plan
    if (!plan) return false
    const rereadCanvases = !this.host || this.version !== this.#seenVersion
    this.#seenVersion = this.version
    const element = this.host?.element ?? renderer.domElement
    return this.#runner.update(this.#evaluate(plan.values, frame), element, rereadCanvases)
  }

  protected override onAdopt({ plan, passes }: ShadertoyShaders): void {
    this.#runner.load(plan, passes)
  }

  protected drawPasses(renderer: WebGLRenderer): void {
    this.#runner.draw(renderer)
  }

  #evaluate(values: UniformValues, frame: Frame): Record<string, IUniform> {
    const evaluated = {}
    writeUniforms(evaluated, values, frame, this.cssColor)
    return evaluated
  }

  #takeEdit(frame: Frame): void {
    this.#setDirectly ??= Object.fromEntries(
      Object.keys(this.uniforms)
        .filter((name) => !(name in DRIVER_TYPES))
        .map((name) => [name, () => this.#runner.userUniforms.given(name) as UniformValue]),
    )
    const values = { ...this.#setDirectly, ...this.#options?.uniforms }
    // If a function throws, the edit waits for a frame on which it doesn't.
    const evaluated = Object.entries(this.#evaluate(values, frame))
    const extras = new Map(evaluated.map(([name, { value }]) => [name, typeOf(value)]))
    if (this.#edited === 'source') this.problems.attempt('source', () => (this.#project = readSource(this.#source)))
    this.#edited = undefined
    this.problems.attempt('plan', () => this.#project && this.#replan(this.#project, values, extras))
  }

  #replan(project: Project, values: UniformValues, extras: Settings['extras']): void {
    const parts = { project, values, wiring: wire(project, this.#options, values) }
    const { alpha = false } = this.#options
    const settings = { extras, alpha, isPhone: globalThis.matchMedia?.('(pointer: coarse)').matches ?? false }
    const { current, next } = this.shaders
    const key = keyOf(parts, settings)
    if (next?.plan.key === key) Object.assign(next.plan, parts)
    else if (current?.plan.key === key) {
      this.shaders.propose()
      this.#runner.load(Object.assign(current.plan, parts), current.passes)
    } else {
      const plan = createPlan(parts, settings)
      const passes = plan.passes.slice(0, -1).map(({ fragmentShader }) => new Pass(fragmentShader))
      const { fragmentShader } = plan.passes.at(-1)!
      this.propose({ fragmentShader, materials: passes, sources: sourcesOf(project), plan, passes })
    }
  }
}

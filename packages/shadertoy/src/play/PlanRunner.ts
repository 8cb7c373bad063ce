import { ChangeWatch, type DriverUniforms, type Pass, setUniforms } from '@raymarch-kit/gpu'
import { Problems } from '@raymarch-kit/scene'
import type { IUniform, Texture, Vector2, WebGLRenderer } from 'three'
import type { PassShader } from '../glsl/assemble.ts'
import { hasFeedback, type Plan } from '../glsl/plan.ts'
import { DRIVER_TYPES } from '../glsl/provided.ts'
import type { Input } from '../read/project.ts'
import { Buffers, readerOf } from './Buffers.ts'
import { FrameCounter } from './FrameCounter.ts'
import type { MediaListener } from './MediaTexture.ts'
import { MediaTextures } from './MediaTextures.ts'
import { SiteInput } from './SiteInput.ts'
import { type PassContext, providedValue } from './uniform-values.ts'
import { UserUniforms } from './UserUniforms.ts'

type MaterialUniforms = DriverUniforms & Record<string, IUniform>

/** Which buffers there are, and the tabs that fill them. While that stays the same, so does what they hold. */
const simulationOf = ({ project, wiring }: Plan): string =>
  JSON.stringify([wiring.size, Object.entries(project.tabs).map(([name, { code }]) => name === 'image' || code)])

/** Runs a plan whose shaders have linked: keeps its uniforms, its media and its buffers up to date. */
export class PlanRunner {
  readonly input: SiteInput
  readonly userUniforms: UserUniforms

  readonly #uniforms: MaterialUniforms
  readonly #media: MediaTextures
  readonly #buffers = new Buffers()
  readonly #counter = new FrameCounter()
  readonly #warnings = new Problems(({ message }) => console.warn(`ShadertoyMaterial: ${message}`))
  readonly #simulation = new ChangeWatch()
  readonly #inputs = new ChangeWatch()
  #plan?: Plan
  /** The names and roles of the uniforms that the passes read, and the kinds of their channels. */
  #reads = new Set<string | undefined>()
  #isAnimated = false
  #isStale = true
  #hasStarted = false
  #lastTime = NaN

  constructor(uniforms: MaterialUniforms, listener: MediaListener) {
    this.#uniforms = uniforms
    this.userUniforms = new UserUniforms(uniforms)
    this.#media = new MediaTextures(listener)
    this.input = new SiteInput(listener.wake)
  }

  get isLoading(): boolean {
    return this.#media.all.some((each) => each.isLoading)
  }

  /** The first frame waits for its images, since a shader may set itself up from them. */
  get isWaiting(): boolean {
    return !this.#hasStarted && this.isLoading
  }

  get isVolatile(): boolean {
    return this.userUniforms.exist || this.#media.all.some((each) => each.isVolatile)
  }

  /** `passes` draw the plan's buffers. */
  load(plan: Plan, passes: readonly Pass[]): void {
    if (this.#simulation.changed([simulationOf(plan)])) this.#restart()
    this.#plan = plan
    this.#buffers.load(plan, passes)
    const inputs = [...plan.wiring.values()].flat().filter((input) => input !== undefined)
    const notes = new Set([...this.#media.serve(inputs), ...this.userUniforms.load(plan)])
    if (plan.project.hasSound) notes.add('The Sound tab is skipped.')
    this.#warnings.set('plan', notes.size > 0 ? new Error([...notes].join('\n')) : undefined)
    this.#reads = new Set([
      ...plan.passes.flatMap(({ uniforms }) =>
        [...uniforms].map(([name, { role }]) => (name in DRIVER_TYPES ? name : role)),
      ),
      ...inputs.map(({ kind }) => kind),
    ])
    this.#isAnimated = plan.passes.some((pass) => pass.readsClock) || hasFeedback(plan)
    this.#isStale = true
  }

  /** Says whether the picture has changed. With `rereadCanvases`, it takes them to have been drawn on. */
  update(fromOptions: Record<string, IUniform>, element: HTMLElement, rereadCanvases: boolean): boolean {
    this.userUniforms.update(fromOptions)
    const { uTime, uResolution, uMouse, uScroll } = this.#uniforms
    const reads = (...names: string[]): boolean => names.some((name) => this.#reads.has(name))
    const hasTimeMoved = uTime.value !== this.#lastTime
    const isClockRunning = hasTimeMoved && !Number.isNaN(this.#lastTime)
    this.#lastTime = uTime.value
    if (hasTimeMoved) this.input.beginFrame()
    this.input.listen(reads('drag', 'buttons', 'keyboard') ? element : undefined)
    for (const each of this.#media.all) each.refresh(hasTimeMoved || rereadCanvases, isClockRunning)
    const hasChanged = this.#inputs.changed([
      uResolution.value,
      this.userUniforms.all,
      this.#media.all.map(({ texture }) => texture),
      reads('keyboard') && this.input.keyboard.texture,
      reads('drag') && this.input.mouse.inPixels(uResolution.value),
      reads('buttons') && this.input.mouse.isDown,
      reads('uMouse', 'mouse', 'unitMouse') && uMouse.value,
      reads('uScroll') && uScroll.value,
    ])
    this.#isStale ||= hasChanged
    return this.#isStale || (hasTimeMoved && this.#isAnimated)
  }

  /** Runs the earlier passes, and sets the material's uniforms for the last. */
  draw(renderer: WebGLRenderer): void {
    const uniforms = this.#uniforms
    const [time, size] = [uniforms.uTime.value, uniforms.uResolution.value]
    const isRewound = time === 0 && this.#counter.time > 0
    if (isRewound || !this.#hasStarted || this.#buffers.areLost(renderer)) this.#restart()
    const isNew = this.#counter.advance(time)
    const uniformsOf = (shader: PassShader, at: Vector2): object => this.#uniformsOf(renderer, shader, at)
    this.#buffers.run(renderer, { size, isNew, isStale: this.#isStale, uniformsOf })
    setUniforms({ uniforms }, { ...uniformsOf(this.#plan!.passes.at(-1)!, size), rmToyResolution: size })
    this.input.markDrawn()
    this.#hasStarted = !this.isWaiting
    this.#isStale = false
  }

  dispose(): void {
    this.#restart()
    this.input.dispose()
    for (const each of this.#media.all) each.dispose()
  }

  #restart(): void {
    this.#buffers.dispose()
    this.#counter.restart()
    this.#hasStarted = false
  }

  #textureOf(renderer: WebGLRenderer, shader: PassShader, channel: number, input: Input): Texture | null {
    if (input.kind === 'keyboard') return this.input.keyboard.texture
    if (input.kind !== 'buffer') return this.#media.of(input)?.texture ?? null
    return this.#buffers.named(input.name)?.read(renderer, readerOf(shader, channel, input)) ?? null
  }

  #uniformsOf(renderer: WebGLRenderer, shader: PassShader, size: Vector2): object {
    const [driver, counter] = [this.#uniforms, this.#counter]
    const channels = this.#plan!.wiring.get(shader.name)!.map(
      (input, channel) =>
        input && {
          texture: this.#textureOf(renderer, shader, channel, input),
          time: this.#media.of(input)?.timeAt(counter.time) ?? 0,
        },
    )
    const pixelRatio = renderer.getPixelRatio()
    const context: PassContext = { driver, counter, mouse: this.input.mouse, size, pixelRatio, channels }
    const values: Record<string, unknown> = { ...this.userUniforms.of(shader) }
    for (const [name, uniform] of shader.uniforms) {
      if (uniform.role) values[uniform.compiledName] = providedValue(uniform, context)
      else if (name in DRIVER_TYPES) values[name] = driver[name].value
    }
    return values
  }
}

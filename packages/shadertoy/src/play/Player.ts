import { type Quad, ChangeWatch } from '@raymarch-kit/gpu'
import { type Texture, Vector2, type WebGLRenderer } from 'three'
import type { Role } from '../glsl/provided.ts'
import type { Pass, Plan } from '../plan.ts'
import type { Input } from '../read/project.ts'
import { Buffers, hasFeedback } from './Buffers.ts'
import { Clock } from './Clock.ts'
import { Controls } from './Controls.ts'
import { Feeds } from './Feeds.ts'
import { prepareUniforms, setChannel, setRoles, type Uniforms } from './uniforms.ts'

/** The code that fills the buffers. While it stays the same, so does what they hold. */
const simulationOf = (plan: Plan | undefined): string =>
  JSON.stringify(Object.entries(plan?.project.tabs ?? {}).map(([name, { code }]) => name === 'image' || code))

/** Plays a plan whose shaders have linked: keeps its uniforms, its media and its buffers up to date. */
export class Player {
  plan?: Plan
  readonly controls = new Controls()

  readonly #uniforms: Uniforms
  readonly #feeds: Feeds
  readonly #buffers = new Buffers()
  readonly #clock = new Clock()
  readonly #watch = new ChangeWatch()
  /** The uniforms that someone else sets, and a change in which changes the picture. */
  #watched: string[] = []
  #roles = new Set<Role>()
  #readsKeys = false
  #isAnimated = false
  #isStale = true
  #hasStarted = false
  #lastTime = NaN

  constructor(uniforms: Uniforms, report: (error: Error) => void) {
    this.#uniforms = Object.assign(uniforms, { rmToyResolution: { value: new Vector2() }, rmToyFace: { value: 0 } })
    this.#feeds = new Feeds(report)
  }

  /** The first frame waits for its images, since a shader may set itself up from them. */
  get isWaiting(): boolean {
    return !this.#hasStarted && this.#feeds.all.some((feed) => feed.isLoading)
  }

  load(plan: Plan): void {
    if (simulationOf(plan) !== simulationOf(this.plan)) this.#restart()
    this.plan = plan
    this.#buffers.load(plan)
    const inputs = [...plan.wiring.values()].flat().filter((input) => input !== undefined)
    this.#feeds.serve(inputs, plan.project.hasSound)
    this.#roles = new Set(plan.passes.flatMap(({ roles }) => [...roles.values()]))
    this.#readsKeys = inputs.some(({ kind }) => kind === 'keyboard')
    this.#isAnimated = plan.passes.some((pass) => pass.readsClock) || hasFeedback(plan)
    this.#isStale = true
    this.#watched = prepareUniforms(this.#uniforms, plan)
  }

  /** Says whether the picture has changed. With `rereadCanvases`, it takes them to have been drawn on. */
  update(element: HTMLElement, rereadCanvases: boolean): boolean {
    const { uTime, uResolution, uMouse } = this.#uniforms
    const hasTimeMoved = uTime.value !== this.#lastTime
    const feeds = this.#feeds.all
    if (hasTimeMoved) this.controls.beginFrame()
    this.controls.listen(this.#roles.has('drag') || this.#readsKeys ? element : undefined)
    for (const feed of feeds)
      feed.refresh(hasTimeMoved || rereadCanvases, hasTimeMoved && !Number.isNaN(this.#lastTime))
    this.#lastTime = uTime.value
    const hasChanged = this.#watch.changed([
      uResolution.value,
      this.#watched.map((name) => this.#uniforms[name]?.value),
      feeds.map(({ texture }) => texture),
      this.#readsKeys && this.controls.keyboard,
      this.#roles.has('drag') && this.controls.drag(uResolution.value),
      (this.#roles.has('mouse') || this.#roles.has('unitMouse')) && uMouse.value,
    ])
    this.#isStale ||= hasChanged
    return this.#isStale || (hasTimeMoved && this.#isAnimated)
  }

  /** Runs the earlier passes, and leaves the uniforms set for the Image. */
  draw(renderer: WebGLRenderer, quad: Quad): void {
    const [plan, time, size] = [this.plan!, this.#uniforms.uTime.value, this.#uniforms.uResolution.value]
    const isRewound = time === 0 && this.#clock.time > 0
    if (isRewound || !this.#hasStarted || this.#buffers.areLost(renderer)) this.#restart()
    const isNew = this.#clock.advance(time)
    const bind = (pass: Pass, width: number, height: number): void => this.#bind(renderer, pass, width, height)
    this.#buffers.run(renderer, quad, { size, isNew, isStale: this.#isStale, bind })
    bind(plan.passes.at(-1)!, size.x, size.y)
    this.controls.markDrawn()
    this.#hasStarted = !this.isWaiting
    this.#isStale = false
  }

  dispose(): void {
    this.#restart()
    this.controls.listen()
    this.controls.keyboard.dispose()
    for (const feed of this.#feeds.all) feed.dispose()
  }

  #restart(): void {
    this.#buffers.dispose()
    this.#clock.restart()
    this.#hasStarted = false
  }

  #textureOf(renderer: WebGLRenderer, input: Input | undefined): Texture | null {
    if (input?.kind === 'keyboard') return this.controls.keyboard
    if (input?.kind === 'buffer') return this.#buffers.named(input.name)?.read(renderer, input.sampler) ?? null
    return this.#feeds.of(input)?.texture ?? null
  }

  #bind(renderer: WebGLRenderer, pass: Pass, width: number, height: number): void {
    setRoles(this.#uniforms, pass, { clock: this.#clock, controls: this.controls, width, height })
    this.plan!.wiring.get(pass.name)!.forEach((input, index) => {
      const time = this.#feeds.of(input)?.timeAt(this.#clock.time) ?? 0
      setChannel(this.#uniforms, pass, index, this.#textureOf(renderer, input), time)
    })
  }
}

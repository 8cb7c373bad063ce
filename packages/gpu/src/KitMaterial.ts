import { Fetcher, parseCssColor } from '@raymarch-kit/page'
import { type Frame, Problems, type Vec3 } from '@raymarch-kit/scene'
import { type IUniform, RawShaderMaterial, type ShaderMaterial, Vector2, Vector4, type WebGLRenderer } from 'three'
import { aside } from './aside.ts'
import { createDriverUniforms, type Drivable, type DriverUniforms, frameOf, type Host } from './driver.ts'
import { createQuadMaterial, QUAD_SETTINGS } from './Quad.ts'
import { type ProgramSet, StagedPrograms } from './StagedPrograms.ts'

const DRAW_NOTHING = 'out lowp vec4 color; void main() { color = vec4(0.0); if (gl_FragCoord.x > -1.0) discard; }'

/** A material's shaders. Its `materials` are the earlier passes. */
export interface ShaderSet extends ProgramSet {
  /** The material's own. */
  readonly fragmentShader: string
}

/**
 * What the kit's materials share: the driver's uniforms, shaders that are checked before they are used, and errors
 * that are reported once and never thrown. It works under a canvas, or by itself on any quad.
 */
export abstract class KitMaterial<Shaders extends ShaderSet = ShaderSet> extends RawShaderMaterial implements Drivable {
  declare uniforms: DriverUniforms & Record<string, IUniform>
  /** Gets each error once, when the material is next drawn. Without it they go to the canvas, or else the console. */
  onError?: (error: Error) => void
  revision = 0

  protected readonly shaders: StagedPrograms<Shaders> = new StagedPrograms()
  protected readonly problems: Problems = new Problems((error) => this.report(error))
  protected readonly fetcher: Fetcher = new Fetcher(this.problems, () => this.onFetch())
  /** Where it is being drawn, in the target's pixels. */
  protected readonly viewport: Vector4 = new Vector4()

  readonly #hosts: Host[] = []
  readonly #unreported: Error[] = []
  readonly #centre = new Vector2(0.5, 0.5)
  #isDriven = false
  #isReady = false

  constructor() {
    super({ ...QUAD_SETTINGS, fragmentShader: DRAW_NOTHING, uniforms: createDriverUniforms() })
  }

  /** Brings the uniforms up to `frame`, and may `propose`. Returns whether the picture changed; may throw. */
  protected abstract update(frame: Frame, renderer: WebGLRenderer): boolean

  /** Draws the earlier passes, and sets the material's own uniforms. The renderer's state is put back afterwards. */
  protected abstract drawPasses(renderer: WebGLRenderer, shaders: Shaders): void

  /** Called when proposed shaders have linked, and have become the current ones. */
  protected onAdopt(_shaders: Shaders): void {}

  /** Called when what it asked of `fetcher` has come, or has failed to. */
  protected onFetch(): void {
    this.wake()
  }

  /** The mistake that keeps it from showing what it was last given, until that is put right. */
  get error(): Error | undefined {
    return this.problems.latest
  }

  /** Whether code, a shader or an image is on its way, so that a later frame will differ with no other change. */
  get isLoading(): boolean {
    return this.shaders.isLinking || this.fetcher.isFetching
  }

  get isVolatile(): boolean {
    return true
  }

  /** The canvas that took it last. */
  protected get host(): Host | undefined {
    return this.#hosts.at(-1)
  }

  /** Once no canvas shows it, it frees what it holds on the GPU. */
  connect(host: Host): () => void {
    this.#hosts.push(host)
    return () => {
      this.#hosts.splice(this.#hosts.indexOf(host), 1)
      if (this.#hosts.length === 0) this.dispose()
    }
  }

  drive(renderer: WebGLRenderer, frame: Frame = frameOf(this.uniforms), wait = false): ShaderMaterial | undefined {
    this.#isDriven = true
    this.#advance(renderer, frame, wait)
    return this.#isReady ? this : undefined
  }

  /** Whether it can be drawn by `renderer`. If not, it says so once, and hides so that the rest of the scene draws. */
  accepts(renderer: object): boolean {
    if ('isWebGLRenderer' in renderer) return true
    this.visible = false
    const error = new Error("raymarch-kit draws with GLSL, so it needs three's WebGLRenderer, and not WebGPURenderer.")
    this.problems.set('renderer', error)
    this.#deliverReports()
    return false
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    if (!this.accepts(renderer)) return
    this.#measureTarget(renderer)
    if (!this.host || !this.#isDriven) this.#advance(renderer, frameOf(this.uniforms), true)
    this.#isDriven = false
    const { current } = this.shaders
    if (current) aside(renderer, () => this.drawPasses(renderer, current))
    this.uniformsNeedUpdate = true
  }

  /** Frees everything on the GPU. Like any three.js material, it can still be drawn afterwards. */
  override dispose(): void {
    this.shaders.dispose()
    // If it is drawn again, it asks again.
    if (this.fetcher.stop()) this.onFetch()
    super.dispose()
  }

  /** Asks for new shaders. The old ones draw until they have linked. */
  protected propose(shaders: Shaders): void {
    // The stand-in holds the material's next program, while the material itself keeps the old one.
    const standIn = createQuadMaterial(shaders.fragmentShader)
    this.shaders.propose(Object.assign(shaders, { materials: [standIn, ...shaders.materials] }))
  }

  /** For an error that happens once, and stands in the way of nothing. Others go through `problems`. */
  protected report(error: Error): void {
    this.#unreported.push(error)
  }

  /** Has every canvas that shows it draw another frame. */
  protected readonly wake = (): void => this.#hosts.forEach((host) => host.wake())

  /** The linear RGB of a CSS colour, with `var()` resolved against the canvas's container. */
  protected readonly cssColor = (css: string): Vec3 | undefined => (this.host?.readColor ?? parseCssColor)(css)

  #measureTarget(renderer: WebGLRenderer): void {
    const { z: width, w: height } = renderer.getCurrentViewport(this.viewport)
    const mouse = this.uniforms.uMouse.value
    this.uniforms.uResolution.value.set(width, height)
    if (!this.host && mouse.equals(this.#centre)) mouse.copy(this.#centre.set(width / 2, height / 2))
  }

  #advance(renderer: WebGLRenderer, frame: Frame, wait: boolean): void {
    const { problems, shaders } = this
    const update = (): boolean | undefined =>
      problems.attempt('frame', () => this.fetcher.attempt(() => this.update(frame, renderer)))
    if (update()) this.revision++
    if (shaders.advance(renderer, wait)) {
      this.#adopt(shaders.current!)
      update()
      this.revision++
    }
    problems.set('shader', shaders.failure)
    this.#isReady = shaders.isReady(renderer, wait)
    this.#deliverReports()
  }

  #adopt(shaders: Shaders): void {
    // three keeps every program that a material has had until it is disposed of.
    super.dispose()
    this.fragmentShader = shaders.fragmentShader
    this.needsUpdate = true
    this.onAdopt(shaders)
  }

  #deliverReports(): void {
    for (const error of this.#unreported.splice(0)) (this.onError ?? this.host?.report ?? console.error)(error)
  }
}

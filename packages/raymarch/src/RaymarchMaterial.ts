import { aside, type Host, KitMaterial, UniformWatch } from '@raymarch-kit/gpu'
import type { CompileOptions } from '@raymarch-kit/compiler'
import {
  checkScene,
  type Frame,
  mistakeOf,
  type ValueContext,
  type Scene,
  ValueError,
  type Vec2,
} from '@raymarch-kit/scene'
import { SRGBColorSpace, type ToneMapping, type WebGLRenderer } from 'three'
import type { Picker, ShapeHit } from './pick/Picker.ts'
import { CrowdLists } from './CrowdLists.ts'
import { Drawables } from './Drawables.ts'
import screen from './glsl/screen.glsl'
import { Lens } from './Lens.ts'
import { LiveScene } from './LiveScene.ts'
import { ProgramChooser } from './ProgramChooser.ts'
import { SceneUniforms } from './SceneUniforms.ts'
import { TilePipeline } from './TilePipeline.ts'
import { toneMapSource } from './tone-map.ts'
import { assign } from './uniforms.ts'

/** The `main` of a material's own shader, and what it needs of the compiler. */
export type Variant = CompileOptions & { readonly main: string }

/** Draws a scene on a 2 × 2 quad. Assign to `scene` to change it; a wrong one is reported, and the last good one stays. */
export class RaymarchMaterial extends KitMaterial {
  protected readonly variant: Variant = { main: screen }
  protected readonly drawables: Drawables = new Drawables()
  protected readonly lens: Lens = new Lens()
  protected readonly pipeline: TilePipeline = new TilePipeline(this.uniforms)
  protected readonly lists: CrowdLists = new CrowdLists(this.uniforms)

  #scene: Scene
  #picker?: Picker
  #isTaken = false
  /** The renderer's tone mapping that the scene was last compiled for, if it has been. */
  #compiledFor?: ToneMapping
  #mistake?: Error
  readonly #chooser = new ProgramChooser()
  readonly #values = new SceneUniforms(this.uniforms)
  readonly #view = new UniformWatch()

  constructor(scene: Scene = { shapes: [] }) {
    super()
    this.#scene = scene
  }

  get scene(): Scene {
    return this.#scene
  }

  set scene(next: Scene) {
    this.#scene = next
    this.retake()
  }

  /** Give it one to be able to `pick`. The scene then keeps track of its shapes, which takes a compile. */
  get picker(): Picker | undefined {
    return this.#picker
  }

  set picker(next: Picker | undefined) {
    if (next !== this.#picker) this.retake()
    this.#picker = next
  }

  /** Whether a shader or an image is on its way, so that a later frame will differ with no other change. */
  get isLoading(): boolean {
    return !this.error && (this.drawables.linking !== undefined || this.#values.isLoading)
  }

  /** The shader that traces the scene, once it has been drawn. */
  get traceShader(): string | undefined {
    return this.drawables.shown?.live.program.traceShader
  }

  override get error(): Error | undefined {
    return this.#mistake ?? super.error
  }

  /** What the last frame shows at `pointer`, which runs from −1 to 1 with y up. It needs a `picker`. */
  async pick(renderer: WebGLRenderer, pointer: Vec2): Promise<ShapeHit | undefined> {
    if (!this.#picker) throw new Error('To pick, set `material.picker = new Picker()` before the material is drawn.')
    const { shown } = this.drawables
    if (!shown?.pick) return undefined
    this.loadLens(shown.live)
    const pixel = this.size.map((side, axis) => (side * (pointer[axis] + 1)) / 2)
    assign(this.uniforms, { rmPicked: [...pixel, this.lens.rmNear] })
    return this.#picker.read(renderer, this.quad, shown.pick, shown.live.program)
  }

  override connect(host: Host): () => void {
    const disconnect = super.connect(host)
    return () => {
      disconnect()
      this.lens.control(undefined)
    }
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    if (!this.host && this.#compiledFor === undefined) aside(renderer, () => this.pipeline.warmUp(renderer))
    super.onBeforeRender(renderer)
  }

  override clone(): this {
    return new (this.constructor as new (scene: Scene) => this)(this.#scene)
  }

  override dispose(): void {
    for (const owned of [this.pipeline, this.lists, this.#values]) owned.dispose()
    super.dispose()
  }

  /** The scene to draw for the one that was given. */
  protected adapt(scene: Scene, _moment: ValueContext): Scene {
    return scene
  }

  /** Has the next frame read the scene afresh. */
  protected retake(): void {
    this.#isTaken = false
  }

  /** The size of the picture in samples. */
  protected get size(): Vec2 {
    const pixelSize = this.drawables.shown?.live.checked.settings.pixelSize.number ?? 1
    const { x, y } = this.uniforms.uResolution.value
    return [Math.max(1, Math.ceil(x / pixelSize)), Math.max(1, Math.ceil(y / pixelSize))]
  }

  protected aim({ checked: { camera } }: LiveScene): void {
    this.lens.control(camera.controls.word ? this.host?.element : undefined)
    this.lens.aim(camera, this.size)
  }

  /** Aims, and hands the lens to the shaders. */
  protected loadLens(live: LiveScene): void {
    this.aim(live)
    assign(this.uniforms, this.lens)
  }

  protected update(frame: Frame, renderer: WebGLRenderer): boolean {
    const moment = { frame, cssColor: this.cssColor }
    // Only the screen is tone mapped, and three turns that off and on again around passes of its own.
    const toneMapping = renderer.getRenderTarget() ? (this.#compiledFor ?? renderer.toneMapping) : renderer.toneMapping
    if (!this.#isTaken || this.#compiledFor !== toneMapping) this.#takeScene(moment, toneMapping)
    const live = this.drawables.shown?.live
    if (!live) return false

    live.refresh(moment)
    this.aim(live)
    const hasMoved = this.#view.changed(this.lens)
    return this.#values.take(live) || hasMoved
  }

  protected drawPasses(renderer: WebGLRenderer): void {
    const { live, passes, prune } = this.drawables.shown!
    const { toneMapping, march, view } = live.checked.settings
    const { size, viewport, variant, uniforms } = this
    const rmIsToScreen = !renderer.getRenderTarget()
    const encodes = rmIsToScreen && renderer.outputColorSpace === SRGBColorSpace
    this.loadLens(live)
    assign(uniforms, {
      rmIsToScreen,
      rmEncodes: Number(encodes),
      rmNeedsDepth: variant.hosted ? 1 : 0,
      rmFromScreen: [viewport.x, viewport.y, Math.min(size[0] / viewport.z, size[1] / viewport.w)],
      toneMappingExposure: toneMapping.word === 'renderer' ? renderer.toneMappingExposure : 1,
    })

    this.lists.refresh(renderer, prune, live.program.values)
    this.pipeline.store({ isWide: !encodes, counts: Boolean(variant.counts) })
    this.pipeline.draw(renderer, passes, size, march.word === 'plain' || view.word !== 'lit')
  }

  #takeScene(moment: ValueContext, toneMapping: ToneMapping): void {
    const { drawables, variant, picker } = this
    this.#isTaken = true
    this.#compiledFor = toneMapping
    try {
      const checked = checkScene(this.adapt(this.#scene, moment), moment)
      const toneMap = toneMapSource(checked.settings.toneMapping.word as string, toneMapping)
      const program = this.#chooser.choose(checked, { ...variant, toneMap, picks: Boolean(picker) })
      const live = new LiveScene(checked, program, moment)
      if (!drawables.reuse(live, picker)) this.propose(drawables.create(live, picker, variant.main, this.uniforms))
      else if (!drawables.linking) this.withdraw()
      this.#mistake = undefined
    } catch (error) {
      // React hands over the same wrong scene on every render.
      if (mistakeOf(error as Error) !== mistakeOf(this.#mistake)) this.report((this.#mistake = error as Error))
      if (error instanceof ValueError && error.mayPass) this.retake()
    }
  }
}

import { aside, ChangeWatch, KitMaterial, setUniforms } from '@raymarch-kit/gpu'
import { buildProgram, type ProgramOptions, structureKey } from '@raymarch-kit/compiler'
import {
  checkScene,
  type Frame,
  type Scene,
  type SceneMatrix,
  type ValueContext,
  ValueError,
  type Vec2,
} from '@raymarch-kit/scene'
import { SRGBColorSpace, type ToneMapping, type WebGLRenderer } from 'three'
import type { Picker, ShapeHit } from './pick/Picker.ts'
import { CrowdLists } from './CrowdLists.ts'
import screen from './glsl/screen.glsl'
import { Lens, type LensUniforms } from './Lens.ts'
import { LiveScene } from './LiveScene.ts'
import { modulesFor } from './modules-for.ts'
import { Orbit } from './Orbit.ts'
import { readConstants } from './ProgramValues.ts'
import { type FieldUniforms, SceneUniforms } from './SceneUniforms.ts'
import { TilePipeline } from './TilePipeline.ts'
import type { TileTargets } from './TileTargets.ts'
import { toneMapSource } from './tone-map.ts'
import { chooseShaders, createTracerShaders, type TracerShaders } from './tracer-shaders.ts'

/** The `main` of a material's own shader, and what it needs of the compiler. */
export type Variant = ProgramOptions & { readonly main: string }

/** Draws a scene on a 2 × 2 quad. Assign to `scene` to change it; a wrong one is reported, and the last good one stays. */
export class RaymarchMaterial extends KitMaterial<TracerShaders> {
  protected readonly variant: Variant = { main: screen }
  protected readonly lens: Lens = new Lens()
  protected readonly pipeline: TilePipeline = new TilePipeline()
  protected readonly lists: CrowdLists = new CrowdLists()
  /** Those of the last draw. */
  protected targets?: TileTargets

  #scene: Scene
  #picker?: Picker
  #matrix?: SceneMatrix
  #isTaken = false
  /** Whether the latest shaders were made for the present picker, matrix and tone mapping. */
  #canPatch = false
  /** The renderer's tone mapping that the scene was last compiled for, if it has been. */
  #compiledFor?: ToneMapping
  #orbit?: Orbit
  /** Unlike `revision`, it stays when only the camera changes. */
  #sceneRevision = 0
  readonly #values = new SceneUniforms()
  readonly #view = new ChangeWatch()

  constructor(scene: Scene = { shapes: [] }) {
    super()
    this.#scene = scene
  }

  get scene(): Scene {
    return this.#scene
  }

  set scene(next: Scene) {
    this.#scene = next
    this.#retake()
  }

  /** Give it one to be able to `pick`. The scene then keeps track of its shapes, which takes a compile. */
  get picker(): Picker | undefined {
    return this.#picker
  }

  set picker(next: Picker | undefined) {
    if (next !== this.#picker) this.#rebuild()
    this.#picker = next
  }

  override get isLoading(): boolean {
    return super.isLoading || (!this.error && this.#values.isLoading)
  }

  override get isVolatile(): boolean {
    return !this.#isTaken || this.isLoading || Boolean(this.shaders.current?.live.isVolatile)
  }

  /** Whether the GLSL that it draws with reads the clock. A scene's functions run in JavaScript, and don't count. */
  get readsTime(): boolean {
    return Boolean(this.shaders.current?.live.program.readsTime)
  }

  /** The shader that traces the scene, once it has been drawn. */
  get traceShader(): string | undefined {
    return this.shaders.current?.traceShader
  }

  /** What the last frame shows at `pointer`, which runs from −1 to 1 with y up. It needs a `picker`. */
  async pick(renderer: WebGLRenderer, pointer: Vec2): Promise<ShapeHit | undefined> {
    if (!this.#picker) throw new Error('To pick, set `material.picker = new Picker()` before the material is drawn.')
    const { current } = this.shaders
    if (!current?.pick || !this.shaders.isReady(renderer, false)) return undefined
    this.aim(current.live)
    const pixel = this.size.map((side, axis) => (side * (pointer[axis] + 1)) / 2)
    const uniforms = { ...this.#sceneUniforms, rmPicked: [...pixel, this.lens.rmNear] }
    return this.#picker.read(renderer, current.pick, uniforms, current.live.bindings.shapes)
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const isFirstDraw = !this.host && this.#compiledFor === undefined
    if (isFirstDraw && this.accepts(renderer)) aside(renderer, () => this.pipeline.warmUp(renderer))
    super.onBeforeRender(renderer)
  }

  override clone(): this {
    return new (this.constructor as new (scene: Scene) => this)(this.#scene)
  }

  override dispose(): void {
    for (const owned of [this.pipeline, this.lists, this.#values]) owned.dispose()
    this.#control(undefined)
    super.dispose()
  }

  protected override onFetch(): void {
    this.#retake()
  }

  /** The scene to draw for the one that was given. */
  protected adapt(scene: Scene): Scene {
    return scene
  }

  /** From now on, carries the shapes and lights by `matrix`. */
  protected carry(matrix: SceneMatrix): void {
    this.#matrix = matrix
    this.#rebuild()
  }

  /** The size of the picture in samples. */
  protected get size(): Vec2 {
    const pixelSize = this.shaders.current?.live.checked.settings.pixelSize.number ?? 1
    const { x, y } = this.uniforms.uResolution.value
    return [Math.max(1, Math.ceil(x / pixelSize)), Math.max(1, Math.ceil(y / pixelSize))]
  }

  protected aim({ checked: { camera } }: LiveScene): void {
    this.#control(camera.controls.word ? this.host?.element : undefined)
    this.lens.aim(camera, this.size, this.#orbit)
  }

  protected update(frame: Frame, renderer: WebGLRenderer): boolean {
    const context = { frame, cssColor: this.cssColor }
    // Only the screen is tone mapped, and three turns that off and on again around passes of its own.
    const toneMapping = renderer.getRenderTarget() ? (this.#compiledFor ?? renderer.toneMapping) : renderer.toneMapping
    if (this.#compiledFor !== toneMapping) this.#isTaken = this.#canPatch = false
    this.#compiledFor = toneMapping
    if (!this.#isTaken) this.problems.attempt('scene', () => this.#takeScene(context, toneMapping))
    const live = this.shaders.current?.live
    if (!live) return false

    live.refresh(context)
    this.aim(live)
    const hasMoved = this.#view.changed(this.lens)
    const hasChanged = this.#values.take(live, this.uniforms)
    if (hasChanged) this.#sceneRevision++
    return hasChanged || hasMoved
  }

  protected drawPasses(renderer: WebGLRenderer, { live, tiles, prune }: TracerShaders): void {
    const { toneMapping, march, view } = live.checked.settings
    const { size, viewport, variant } = this
    const rmIsToScreen = !renderer.getRenderTarget()
    const encodes = rmIsToScreen && renderer.outputColorSpace === SRGBColorSpace
    const toneMappingExposure = toneMapping.word === 'renderer' ? renderer.toneMappingExposure : 1
    const output = { rmIsToScreen, rmEncodes: Number(encodes), toneMappingExposure }
    const targets = this.pipeline.targetsFor({ size, isWide: !encodes, counts: Boolean(variant.counts) })
    const rmFromScreen = [viewport.x, viewport.y, Math.min(size[0] / viewport.z, size[1] / viewport.w)]
    setUniforms(this, { ...targets.uniforms, rmEncodes: output.rmEncodes, rmFromScreen })
    this.targets = targets
    this.aim(live)

    const isEmpty = targets.prepare(renderer)
    // A host draws whenever anything of its own moves. Shapes that stand still keep their samples.
    const isStale = !variant.hosted || targets.source.changed([this.#sceneRevision, tiles.trace.id, this.lens, output])
    if (!isEmpty && !isStale) return
    this.lists.refresh(renderer, prune, live.values, this.#values.uniforms)
    this.pipeline.draw(renderer, tiles, targets, {
      rays: { ...this.#sceneUniforms, ...output },
      sharesNothing: march.word === 'plain' || view.word !== 'lit',
      needsDepth: Boolean(variant.hosted),
    })
  }

  get #sceneUniforms(): FieldUniforms & LensUniforms {
    return Object.assign({}, this.#values.uniforms, this.lists.uniforms, this.lens)
  }

  /** Lets drags on `element` move the scene's camera, or nothing move it. */
  #control(element: HTMLElement | undefined): void {
    if (!element) this.#orbit?.dispose()
    this.#orbit = element && (this.#orbit ?? new Orbit(element, this.wake))
  }

  /** Has the next frame read the scene again. */
  #retake(): void {
    this.#isTaken = false
    this.wake()
  }

  /** Has the next frame build a new program, even for an equal scene. */
  #rebuild(): void {
    this.#canPatch = false
    this.#retake()
  }

  #takeScene(context: ValueContext, toneMapping: ToneMapping): void {
    this.#isTaken = true
    try {
      const scene = this.adapt(this.#scene)
      if (!this.fetcher.require(modulesFor(scene))) return
      if (this.#canPatch && this.shaders.latest?.live.patch(scene, context)) return
      this.#buildScene(scene, context, toneMapping)
      this.#canPatch = true
    } catch (error) {
      if (error instanceof ValueError && error.mayPass) this.#retake()
      throw error
    }
  }

  /** Checks the scene from scratch, and generates shaders only if none that it has can draw it. */
  #buildScene(scene: Scene, context: ValueContext, toneMapping: ToneMapping): void {
    const { shaders, variant, picker } = this
    const checked = checkScene(scene, context, this.#matrix)
    const { program, bindings } = buildProgram(checked, { ...variant, picks: Boolean(picker) })
    const toneMap = toneMapSource(checked.settings.toneMapping.word as string, toneMapping)
    const recipe = { structure: structureKey(program), toneMap, picker, main: variant.main }
    const { reusable, constants } = chooseShaders([shaders.next, shaders.current], recipe, readConstants(bindings))
    const live = new LiveScene({ checked, program, bindings, constants }, context)
    if (!reusable) return this.propose(createTracerShaders(live, recipe))
    reusable.live = live
    if (reusable === shaders.current) shaders.propose(undefined)
  }
}

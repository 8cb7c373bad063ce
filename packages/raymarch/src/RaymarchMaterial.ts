import { blitToScreen, ChangeWatch, KitMaterial, renderNothing, setUniforms, TargetPool } from '@raymarch-kit/gpu'
import {
  buildProgram,
  type ProgramOptions,
  structureKey,
  type Surrounding,
  type Viewpoint,
} from '@raymarch-kit/compiler'
import { type PageReader, pageReaderModule } from '@raymarch-kit/page'
import {
  type CheckedScene,
  checkScene,
  contextOf,
  type Frame,
  type Pace,
  type Page,
  Playback,
  type Scene,
  type SceneMatrix,
  type ValueContext,
  ValueError,
  type Vec2,
  type View,
} from '@raymarch-kit/scene'
import {
  type BufferGeometry,
  Matrix3,
  NoBlending,
  type PlaneGeometry,
  SRGBColorSpace,
  type ToneMapping,
  type WebGLRenderer,
} from 'three'
import type { Picker, ShapeHit } from './pick/Picker.ts'
import { checkerMapOf } from './checker-map.ts'
import type { CrowdLists } from './CrowdLists.ts'
import type { Effects } from './effects/Effects.ts'
import { effectsModule, hasEffects } from './effects/lazy-effects.ts'
import { environmentModule, mapOf } from './environment/lazy-environment.ts'
import type { SceneEnvironment } from './environment/SceneEnvironment.ts'
import screen from './glsl/screen.glsl'
import { KeptPicture } from './KeptPicture.ts'
import { Lens, type LensUniforms } from './Lens.ts'
import { LiveScene } from './LiveScene.ts'
import { crowdListsModule, lateModulesFor, orbitModule } from './late-modules.ts'
import type { Orbit } from './Orbit.ts'
import { readConstants } from './ProgramValues.ts'
import { type FieldUniforms, SceneUniforms } from './SceneUniforms.ts'
import type { Tracing } from './TilePipeline.ts'
import { toneMapSource } from './tone-map.ts'
import { chooseShaders, createTracerShaders, type ShaderRecipe, type TracerShaders } from './tracer-shaders.ts'

/** The `main` of a material's own shader, and what it needs of the compiler. */
export type Variant = ProgramOptions & { readonly main: string }

/** Draws a scene on a 2 × 2 quad. Assign to `scene` to change it; a wrong one is reported, and the last good one stays. */
export class RaymarchMaterial extends KitMaterial<TracerShaders> {
  /** How far the user has dragged the camera, if the scene has `controls`. */
  orbit?: Orbit
  /** Set it for an editor: no number is compiled in, so not even the first change of one takes a compile. */
  keepsValuesLive?: boolean
  /** The share of the target's width and height that it traces. */
  detail = 1

  protected readonly variant: Variant = { main: screen }
  protected readonly lens: Lens = new Lens()
  /** Once it has drawn a crowd. */
  protected lists?: CrowdLists
  /** That of the last draw. */
  protected picture?: KeptPicture
  /** Once a scene has had a backdrop, a lens, or glass with more behind it than shapes. */
  protected effects?: Effects

  #scene: Scene
  #picker?: Picker
  /** Once a scene has had an environment map. */
  #environment?: SceneEnvironment
  #matrix?: SceneMatrix
  /** Set for good once the camera has been far from the world's origin, which takes one compile. */
  #isShifted = false
  #isTaken = false
  /** Whether the latest shaders were made for the present picker, matrix and tone mapping. */
  #canPatch = false
  /** The renderer's tone mapping that the scene was last compiled for, if it has been. */
  #compiledFor?: ToneMapping
  /** Whether drawing the quad would replace every pixel of the viewport, and do nothing else. */
  #coversPlainly = false
  readonly #pictures = new TargetPool<KeptPicture>()
  readonly #values = new SceneUniforms()
  readonly #view = new ChangeWatch()
  readonly #playback: Playback = new Playback({
    cssColor: this.cssColor,
    view: (box) => this.#look(box),
    page: () => this.findPage(),
  })
  /** Its place in a page: a host's container, or else the renderer's canvas. */
  #element?: HTMLElement
  #page?: PageReader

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
    if (next !== this.#picker) this.rebuild()
    this.#picker = next
  }

  override get isLoading(): boolean {
    return super.isLoading || this.#values.isLoading || Boolean(this.#environment?.isLoading || this.effects?.isLoading)
  }

  override get isVolatile(): boolean {
    return (
      !this.#isTaken ||
      this.isLoading ||
      this.isSettling ||
      Boolean(this.shaders.current?.live.isVolatile || this.#values.assets?.isVolatile)
    )
  }

  /** Whether a spring or an anchor has yet to come to rest. */
  get isSettling(): boolean {
    return this.#playback.isSettling
  }

  /** Whether a later time may give another picture. */
  get followsClock(): boolean {
    return this.#playback.followsClock || this.readsTime
  }

  /** Whether the GLSL that it draws with reads the clock. A scene's functions run in JavaScript, and don't count. */
  get readsTime(): boolean {
    return Boolean(this.shaders.current?.live.program.readsTime)
  }

  get hasBackdrop(): boolean {
    return Boolean(this.shaders.current?.recipe.effects?.plan.BACKDROP)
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
    return this.#picker.read(renderer, current.pick, uniforms, current.live)
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene?: unknown,
    _camera?: unknown,
    geometry?: BufferGeometry,
  ): void {
    const { width, height } = (geometry as Partial<PlaneGeometry> | undefined)?.parameters ?? {}
    const isPlain = this.blending === NoBlending && this.colorWrite && !this.depthTest && !this.stencilWrite
    this.#coversPlainly = isPlain && width === 2 && height === 2
    super.onBeforeRender(renderer)
  }

  /** Whether the picture that it last drew will still get better, for as long as nothing changes. */
  get isRefining(): boolean {
    return !this.variant.hosted && this.picture?.isRefined === false
  }

  /**
   * Refines the picture that it last drew by one sample a pixel, or to the end, and says whether it should be drawn again.
   * With no canvas, drawing it again unchanged refines it too.
   */
  refine(renderer: WebGLRenderer, finishes: boolean): boolean {
    const { picture } = this
    let hasChanged = false
    if (picture && this.isRefining)
      renderNothing(renderer, picture.targets.picture, () => (hasChanged = picture.refine(renderer, finishes)))
    return hasChanged
  }

  override clone(): this {
    return new (this.constructor as new (scene: Scene) => this)(this.#scene)
  }

  override dispose(): void {
    for (const owned of [this.#pictures, this.lists, this.#values, this.#environment, this.#page, this.effects])
      owned?.dispose()
    this.picture = undefined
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

  /** What lights a scene from outside its own data. */
  protected surroundingsOf(scene: CheckedScene): Surrounding[] {
    return mapOf(scene) ? [(this.#environment ??= new environmentModule.exports.SceneEnvironment())] : []
  }

  /** From now on, carries the shapes and lights by `matrix`. */
  protected carry(matrix: SceneMatrix): void {
    this.#matrix = matrix
    this.rebuild()
  }

  /** The size of the picture in samples. */
  protected get size(): Vec2 {
    const pixelSize = (this.shaders.current?.live.checked.settings.pixelSize.number ?? 1) / this.detail
    const { x, y } = this.uniforms.uResolution.value
    return [Math.max(1, Math.ceil(x / pixelSize)), Math.max(1, Math.ceil(y / pixelSize))]
  }

  /** Whether the picture is wanted in sRGB, and not as linear light. */
  protected isForScreen(renderer: WebGLRenderer): boolean {
    return !renderer.getRenderTarget() && renderer.outputColorSpace === SRGBColorSpace
  }

  protected aim({ checked }: LiveScene): Viewpoint {
    this.#control(checked.camera.controls.word ? this.host?.element : undefined)
    return this.lens.aim(checked, this.size, this.orbit)
  }

  /** A point of the plane that the pointer and anchors lie in, from the scene's origin. */
  protected focusOf({ checked: { camera, origin } }: LiveScene): readonly number[] {
    return camera.target.numbers.map((part, axis) => part - origin[axis])
  }

  /** For a frame that no canvas gave. */
  protected ownPace?(frame: Frame): Pace

  protected update(frame: Frame, renderer: WebGLRenderer): boolean {
    this.#element = this.host?.element ?? renderer.domElement
    this.#playback.begin(frame, contextOf(frame).stage ?? this.ownPace?.(frame))
    return this.#update(renderer)
  }

  #update(renderer: WebGLRenderer): boolean {
    const context = this.#playback
    // Only the screen is tone mapped, and three turns that off and on again around passes of its own.
    const toneMapping = renderer.getRenderTarget() ? (this.#compiledFor ?? renderer.toneMapping) : renderer.toneMapping
    if (this.#compiledFor !== toneMapping) this.#isTaken = this.#canPatch = false
    this.#compiledFor = toneMapping
    if (!this.#isTaken) {
      const take = (): void => context.offStage(() => this.#takeScene(context, toneMapping))
      this.problems.attempt('scene', () => this.fetcher.attempt(take))
    }
    const live = this.shaders.current?.live
    if (!live) return false

    const { assets } = this.#values
    assets?.update(live, renderer)
    this.problems.set('assets', assets?.failure)
    this.#environment?.update(live, renderer)
    this.problems.set('environment', this.#environment?.failure)
    live.refresh(context)
    if (this.#follow(live, context)) return this.#update(renderer)
    const hasMoved = this.#view.changed(this.lens)
    const hasNewEffects = this.effects?.update(this.shaders.current!, context, this.#element!)
    return this.#values.take(live, this.uniforms) || hasNewEffects || hasMoved
  }

  protected drawPasses(renderer: WebGLRenderer, shaders: TracerShaders): void {
    const { live, tiles, recipe } = shaders
    const { size, viewport, lens } = this
    const rmIsToScreen = !renderer.getRenderTarget()
    const isEncoded = this.isForScreen(renderer)
    const isForScreen = isEncoded && !recipe.effects?.plan.KEEPS_LIGHT
    const toneMappingExposure = live.checked.settings.toneMapping.word === 'renderer' ? renderer.toneMappingExposure : 1
    const output = { rmIsToScreen, toneMappingExposure }
    const picture = (this.picture = this.#pictures.take(
      String([size, isForScreen]),
      () => new KeptPicture(size, isForScreen),
    ))
    const { targets, changes } = picture
    const rmFromScreen = [viewport.x, viewport.y, Math.min(size[0] / viewport.z, size[1] / viewport.w)]
    const { rmSamples, rmIsForScreen } = targets.uniforms
    setUniforms(this, { rmPicture: targets.picture.texture, rmSamples, rmIsForScreen, rmFromScreen })
    this.aim(live)

    const prepare = (): Tracing => this.prepareTracing(renderer, shaders, output)
    const steps = this.effects?.begin({
      renderer,
      shaders,
      material: this,
      lens,
      picture,
      size,
      viewport,
      isEncoded,
      output,
      prepare,
    })
    const stale = changes.since(live, this.#values, lens, [tiles.trace.id, output, steps?.key], targets.tileCount)
    const hasChanged = picture.update(renderer, stale, steps?.prepare ?? prepare)
    // A canvas knows better when there is time to refine.
    if (!hasChanged && !this.host && this.isRefining) picture.refine(renderer, false)
    steps?.finish()
    const isCopy =
      rmIsToScreen &&
      isForScreen &&
      recipe.main === screen &&
      this.#coversPlainly &&
      size[0] === viewport.z &&
      size[1] === viewport.w
    setUniforms(this, { rmSkipsQuad: Number(isCopy && blitToScreen(renderer, targets.picture, viewport)) })
  }

  protected prepareTracing(
    renderer: WebGLRenderer,
    { live, tiles, prune }: TracerShaders,
    output: { rmIsToScreen: boolean; toneMappingExposure: number },
  ): Tracing {
    const { checked, program, bindings, values } = live
    const { march, view } = checked.settings
    if (values.crowd) this.lists ??= new crowdListsModule.exports.CrowdLists()
    this.lists?.refresh(renderer, prune, values, this.#values.uniforms)
    return {
      passes: tiles,
      rays: { ...this.#sceneUniforms, ...output },
      toChecker: program.features.FILLED_CHECKERS ? checkerMapOf(bindings.planes[0], this.lens) : new Matrix3(),
      sharesNothing: march.word === 'plain' || view.word !== 'lit',
      needsDepth: Boolean(this.variant.hosted),
    }
  }

  get #sceneUniforms(): FieldUniforms & LensUniforms {
    // three fills in the table that its physical model reads, for any material that has a place for it.
    const light = { dfgLUT: null, ...this.#environment?.uniforms }
    return Object.assign({ ...this.#values.uniforms, ...light }, this.lists?.uniforms, this.lens)
  }

  #look(box?: Vec2): View {
    const { live } = this.shaders.current!
    if (box) this.lens.aim(live.checked, box, this.orbit)
    else this.aim(live)
    return { lens: this.lens, size: box ?? this.size, focus: this.focusOf(live) }
  }

  protected findPage(): Page | undefined {
    const element = this.#element
    if (element !== this.#page?.element) {
      this.#page?.dispose()
      this.#page = undefined
    }
    if (!element?.isConnected) return undefined
    return (this.#page ??= new pageReaderModule.exports.PageReader(element, this.#playback, this.wake))
  }

  /** Aims the lens and fits `live` to it. Says whether the scene has to be built again, as a shifted one. */
  #follow(live: LiveScene, context: ValueContext): boolean {
    if (live.follow(this.aim(live), context)) this.aim(live)
    if (this.#isShifted || !live.needsShift) return false
    this.#isShifted = true
    this.rebuild()
    return true
  }

  /** Lets drags on `element` move the scene's camera, or nothing move it. */
  #control(element: HTMLElement | undefined): void {
    if (!element) this.orbit?.dispose()
    this.orbit = element && (this.orbit ?? new orbitModule.exports.Orbit(element, this.wake))
  }

  /** Has the next frame read the scene again. */
  #retake(): void {
    this.#isTaken = false
    this.wake()
  }

  /** Has the next frame build a new program, even for an equal scene. */
  protected rebuild(): void {
    this.#canPatch = false
    this.#retake()
  }

  #takeScene(context: ValueContext, toneMapping: ToneMapping): void {
    this.#isTaken = true
    try {
      const scene = this.adapt(this.#scene)
      if (!this.fetcher.require(lateModulesFor(scene))) return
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
    const checked = checkScene(scene, context, this.#matrix, this.#isShifted)
    const { program, bindings } = buildProgram(checked, {
      ...variant,
      picks: Boolean(picker),
      surroundings: this.surroundingsOf(checked),
    })
    this.#values.assets?.open(bindings)
    const toneMap = toneMapSource(checked.settings.toneMapping.word as string, toneMapping)
    let recipe: ShaderRecipe = { structure: structureKey(program), toneMap, picker, main: variant.main }
    if (hasEffects({ checked, program, bindings })) {
      this.effects ??= new effectsModule.exports.Effects(this.problems, this.wake)
      recipe = this.effects.extend(recipe, { checked, program, bindings })
    }
    const { reusable, constants } = chooseShaders([shaders.next, shaders.current], recipe, readConstants(bindings))
    const isLive = this.keepsValuesLive && !reusable
    const live = new LiveScene({ checked, program, bindings, constants: isLive ? undefined : constants }, context)
    if (this.#follow(live, context)) return this.#takeScene(context, toneMapping)
    if (!reusable) return this.propose(createTracerShaders(live, recipe))
    reusable.live = live
    if (reusable === shaders.current) shaders.propose(undefined)
  }
}

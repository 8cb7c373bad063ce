import type { Surrounding, Viewpoint } from '@raymarch-kit/compiler'
import { ChangeWatch, link, type Pass, setUniforms } from '@raymarch-kit/gpu'
import { type CheckedScene, type Frame, LARGEST_NUMBER, ValueError, type Scene, type Vec2 } from '@raymarch-kit/scene'
import {
  CustomBlending,
  DoubleSide,
  Matrix4,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PerspectiveCamera,
  type WebGLRenderer,
} from 'three'
import edge from '../glsl/edge.glsl'
import type { LiveScene } from '../LiveScene.ts'
import type { Variant } from '../RaymarchMaterial.ts'
import { StandaloneMaterial } from '../StandaloneMaterial.ts'
import type { Tracing } from '../TilePipeline.ts'
import type { TracerShaders } from '../tracer-shaders.ts'
import { aspectOf, depthMatrixOf, type HostCamera, lookThrough, viewpointOf } from './host-camera.ts'
import composite from './hosted.glsl'
import vertexShader from './hosted.vert.glsl'
import { createSurfacePass, type SurfaceRequest, SurfaceViews } from './passes/SurfaceViews.ts'
import { shapesRect } from './shapes-rect.ts'
import { fogUniforms } from './world/fog.ts'
import { HostWorld } from './world/HostWorld.ts'

/** Shapes start to fade at a share of `far`. Among meshes they must stay solid up to the camera's far plane. */
const FAR = LARGEST_NUMBER
const MOST_OVERSAMPLING = 2

const main = `${edge}\n${composite}`

/** Draws a scene through another scene's camera and in its light, with depth and with no sky. */
export class HostedMaterial extends StandaloneMaterial {
  /** The camera of the next draw or pick. */
  camera: HostCamera = new PerspectiveCamera()

  protected override readonly variant: Variant = { main, hosted: true }

  readonly #placement = new Matrix4()
  #hasMoved = false
  /** Changes whenever the shapes that it last traced a surface of have. */
  shapeRevision = 0
  readonly #world = new HostWorld()
  readonly #views = new SurfaceViews()
  readonly #shapes = new ChangeWatch()
  readonly #surfacePasses = new WeakMap<TracerShaders, Pass>()
  /** Whether new shaders come with the pass that finds surfaces. */
  #needsSurfaces = false
  #hasDrawn = false
  #tookHost = true
  #reportedExcess?: string

  constructor(scene?: Scene) {
    super(scene)
    this.vertexShader = vertexShader
    // It blends its edges, yet counts as opaque, so that the host's glass and transparent things are drawn over it.
    Object.assign(this, { depthTest: true, depthWrite: true })
    // Under a mirroring ancestor, three would take the quad for a back face.
    this.side = DoubleSide
    Object.assign(this, { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor })
  }

  get hasObserved(): boolean {
    return this.#world.scene !== undefined
  }

  /** Takes in the host's light, before `mesh` is drawn. */
  observe(renderer: WebGLRenderer, scene: Object3D, mesh: Object3D): void {
    this.#needsSurfaces ||= mesh.castShadow
    if (this.#world.observe(scene, this.camera, renderer, mesh.receiveShadow)) this.rebuild()
    const excess = this.#takesHost ? this.#world.excess : undefined
    if (excess && excess !== this.#reportedExcess) this.report(new ValueError('lights', excess))
    this.#reportedExcess = excess
  }

  /** Waits for the next shaders, if the present ones were never shown or can't read the host's shadow maps. */
  prepareToShow(renderer: WebGLRenderer): void {
    const { current, isLinking } = this.shaders
    if (current && isLinking && !(this.#hasDrawn && this.#world.fits(current.live)))
      this.drive(renderer, undefined, true)
  }

  /** Returns the uniforms that a stand-in needs to draw the surface, if there is one. It works only inside a render. */
  traceSurface(renderer: WebGLRenderer, request: SurfaceRequest, waits: boolean): object | undefined {
    this.#needsSurfaces = true
    if (!this.host || (waits && !this.shaders.current)) this.drive(renderer, undefined, true)
    const shaders = this.shaders.current
    if (!shaders || !this.shaders.isReady(renderer, waits)) return undefined
    const pass = this.#surfacePasses.get(shaders) ?? this.#addSurfacePass(shaders)
    if (link(renderer, pass, true).state !== 'linked') return undefined

    const { live } = shaders
    const { rays } = this.prepareTracing(renderer, shaders, { rmIsToScreen: false, toneMappingExposure: 1 })
    const { inputSizes, settings, userCode } = live.program
    // The revision of the host's maps follows this one, and so can't be part of it.
    const inputs = [...inputSizes.keys()].filter((input) => input !== settings.shadowRevision)
    const frame = userCode.flatMap(({ frameUniforms }) =>
      frameUniforms.map((name) => this.uniforms[name].value as unknown),
    )
    const values = [pass.id, live.values.floatsOf(inputs), rays.rmRecords, live.userUniforms, frame]
    if (this.#shapes.changed(values)) this.shapeRevision++
    return this.#views.trace(renderer, request, { live, pass, uniforms: rays, revision: this.shapeRevision })
  }

  override dispose(): void {
    this.#views.dispose()
    super.dispose()
  }

  /** Carries the whole scene by `matrix`. One that never moves pays nothing for that. */
  place(matrix: Matrix4): void {
    if (matrix.equals(this.#placement)) return
    if (!this.#hasMoved) this.carry(() => this.#placement.elements)
    this.#hasMoved = true
    this.#placement.copy(matrix)
  }

  /** Samples are square, even where the camera's picture is stretched to fit its target. */
  protected override get size(): Vec2 {
    const [width, height] = super.size
    const aspect = aspectOf(this.camera)
    // A canvas's size is rounded to pixels, and its camera's aspect is not.
    if (!(Math.abs(height * aspect - width) > 1 + aspect)) return [width, height]
    const rows = Math.min(Math.max(height, width / aspect), MOST_OVERSAMPLING * Math.min(height, width / aspect))
    return [Math.max(1, Math.round(rows * aspect)), Math.max(1, Math.round(rows))]
  }

  protected override adapt(scene: Scene): Scene {
    const { far = FAR, environment = this.#world.environment } = scene
    return this.#takesHost && this.#world.isLit ? { ...scene, far, environment, lights: [] } : { ...scene, far }
  }

  protected override surroundingsOf(checked: CheckedScene): Surrounding[] {
    return [...super.surroundingsOf(checked), ...(this.#takesHost && this.#world.isLit ? [this.#world] : [])]
  }

  protected override propose(shaders: TracerShaders): void {
    if (this.#needsSurfaces) this.#addSurfacePass(shaders)
    super.propose(shaders)
    // The first of them links ahead of time what the material itself will draw with.
    Object.assign(shaders.materials[0], { vertexShader })
  }

  protected override update(frame: Frame, renderer: WebGLRenderer): boolean {
    // Own lights of `[]` look like the host's once adapted, so only a new build tells the two apart.
    if (this.#takesHost !== this.#tookHost) this.rebuild()
    this.#tookHost = this.#takesHost
    const live = this.shaders.current?.live
    if (live) this.#world.update(live)
    return super.update(frame, renderer)
  }

  protected override prepareTracing(...args: Parameters<StandaloneMaterial['prepareTracing']>): Tracing {
    const tracing = super.prepareTracing(...args)
    Object.assign(tracing.rays, this.#world.uniformsOf(args[1].live))
    return tracing
  }

  protected override aim({ checked }: LiveScene): Viewpoint {
    const rmEyeOffset = lookThrough(this.lens, this.camera, this.size, checked)
    setUniforms(this, { rmEyeOffset })
    return viewpointOf(this.lens, this.size[1])
  }

  /** A host's camera has no target, so it is the scene's own origin. */
  protected override focusOf({ checked }: LiveScene): readonly number[] {
    return this.#placement.elements.slice(12, 15).map((part, axis) => part - checked.origin[axis])
  }

  protected override drawPasses(renderer: WebGLRenderer, shaders: TracerShaders): void {
    const { camera, lens } = this
    const { logarithmicDepthBuffer, reversedDepthBuffer } = renderer.capabilities
    // The passes leave a target of their own bound.
    const isForScreen = this.isForScreen(renderer)
    super.drawPasses(renderer, shaders)
    this.#hasDrawn = true
    const fog = this.#takesHost && !this.scene.fog ? this.#world.scene?.fog : undefined
    setUniforms(this, {
      ...fogUniforms(fog, isForScreen),
      rmShapesRect: shapesRect(shaders.live, lens, this.size),
      rmCentre: lens.rmCentre,
      rmPixelSize: lens.rmPixelSize,
      rmIsParallel: lens.rmIsParallel,
      rmSize: this.size,
      rmToDepth: depthMatrixOf(camera, renderer),
      rmNothing: [FAR, reversedDepthBuffer ? 0 : 1],
      rmLogDepthScale: logarithmicDepthBuffer && !lens.rmIsParallel ? 1 / Math.log2(camera.far + 1) : 0,
    })
  }

  /** A scene that gives lights of its own, even none, takes nothing from its host. */
  get #takesHost(): boolean {
    return (this.scene as Scene | undefined)?.lights === undefined
  }

  /** It then links, and is freed, with the rest of `shaders`. */
  #addSurfacePass(shaders: TracerShaders): Pass {
    const pass = createSurfacePass(shaders.live)
    this.#surfacePasses.set(shaders, pass)
    Object.assign(shaders, { materials: [...shaders.materials, pass] })
    return pass
  }
}

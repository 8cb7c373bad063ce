import { asideOfPass, setUniforms } from '@raymarch-kit/gpu'
import type { Scene } from '@raymarch-kit/scene'
import {
  Box3,
  type BufferGeometry,
  type Camera,
  DoubleSide,
  type Material,
  Mesh,
  type Object3D,
  type Scene as HostScene,
  VSMShadowMap,
  type WebGLRenderer,
} from 'three'
import type { HostCamera } from './host-camera.ts'
import { HostedMaterial } from './HostedMaterial.ts'
import { canCoverSamples, createLayers, drawEdgesOnSamples, EDGES, PICTURE, showLayers, showNoLayer } from './layers.ts'
import { canStandIn, StandIns } from './passes/StandIns.ts'
import type { SurfaceRequest } from './passes/SurfaceViews.ts'

/** After the opaque meshes, so that its smoothed edges blend with them. */
const RENDER_ORDER = 1e6

const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** A raymarched scene as an object in a three.js scene. Its shapes and the meshes around it hide and shade each other. */
export class RaymarchMesh extends Mesh<BufferGeometry, HostedMaterial> {
  /** Empty, because the quad that it draws is no part of the scene that anyone should frame or centre. */
  readonly boundingBox: Box3 = new Box3()
  /** Called before each draw, once everything in the host's scene has moved. */
  onBeforeTrace?: (renderer: WebGLRenderer) => void

  /** Some passes, such as drei's accumulative shadows, swap every mesh's `material` for a while. */
  readonly #own: HostedMaterial
  readonly #standIns = new StandIns()
  /** The render for which a stand-in was last prepared. All its shadow maps see the shapes at one moment. */
  #advancedIn?: number

  // R3F resets a removed prop to its default only if the constructor requires no argument, and otherwise to 0.
  constructor(scene: Scene = { shapes: [] }) {
    super(createLayers(), new HostedMaterial(scene))
    this.#own = this.material
    this.frustumCulled = false
    this.renderOrder = RENDER_ORDER
    this.customDepthMaterial = this.#standIns.depth
    this.customDistanceMaterial = this.#standIns.distance
  }

  /** Changes whenever its shadow may have. */
  get shadowRevision(): number {
    return this.#own.shapeRevision
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: HostScene,
    camera: Camera,
    geometry: BufferGeometry,
    material: Material,
  ): void {
    const own = this.#own
    showNoLayer(geometry)
    if (!own.accepts(renderer)) return
    if (material === own) {
      const rmCoversSamples = canCoverSamples(renderer, own)
      showLayers(geometry, PICTURE, rmCoversSamples ? PICTURE : EDGES)
      setUniforms(own, { rmCoversSamples })
      own.camera = camera as HostCamera
      own.observe(renderer, scene, this)
      this.#advance(renderer)
      own.prepareToShow(renderer)
      return
    }
    // Any other material would draw the bare quad.
    if (!canStandIn(material)) return
    if (!own.hasObserved) own.observe(renderer, scene, this)
    const wanted = { showsPlanes: true, needsNormals: 'isMeshNormalMaterial' in material, sinking: 0 }
    if (!this.#prepareStandIn(renderer, camera, wanted, true)) return
    renderer.renderBufferDirect(camera, scene, geometry, this.#standIns.of(material), this, null as never)
    showNoLayer(geometry)
  }

  override onAfterRender(
    renderer: WebGLRenderer,
    scene: HostScene,
    camera: Camera,
    geometry: BufferGeometry,
    material: Material,
  ): void {
    if (material !== this.#own || !canCoverSamples(renderer, material)) return
    drawEdgesOnSamples(geometry, material, () =>
      renderer.renderBufferDirect(camera, scene, geometry, material, this, null as never),
    )
  }

  override onBeforeShadow(
    renderer: WebGLRenderer,
    _object: unknown,
    camera: Camera,
    shadowCamera: Camera,
    geometry: BufferGeometry,
    depthMaterial: Material,
  ): void {
    const { shadowMap } = renderer
    const own = this.#own
    const isSwapped = this.material !== own
    showNoLayer(geometry)
    depthMaterial.side = DoubleSide
    if (!own.hasObserved) own.camera = camera as HostCamera
    // A pass that swaps materials brings lights of its own, which will never shine on the shapes.
    if (!own.hasObserved && !isSwapped) own.observe(renderer, rootOf(this), this)
    // three draws a mesh's back faces, so that its front doesn't shade itself. Halfway through does that too, and leaks
    // less light. A blurred map needs the front, and a plane, like a mesh that faces the light, casts nothing.
    const wanted = { showsPlanes: false, needsNormals: false, sinking: shadowMap.type === VSMShadowMap ? 0 : 0.5 }
    this.#prepareStandIn(renderer, shadowCamera, wanted, isSwapped || !shadowMap.autoUpdate)
  }

  /** Only the GPU knows the surface: see `material.pick`. */
  override raycast(): void {}

  /** Frees everything on the GPU. */
  override dispose(): void {
    for (const owned of [this.geometry, this.#own, this.#standIns]) owned.dispose()
  }

  #advance(renderer: WebGLRenderer): void {
    const { material } = this
    this.material = this.#own
    try {
      this.#own.place(this.matrixWorld)
      this.onBeforeTrace?.(renderer)
    } finally {
      this.material = material
    }
  }

  /**
   * Traces the surface that `camera` sees, and says whether a stand-in has anything to draw. A pass that may never be
   * drawn again `waits` for its shaders.
   */
  #prepareStandIn(
    renderer: WebGLRenderer,
    camera: Camera,
    wanted: Pick<SurfaceRequest, 'showsPlanes' | 'needsNormals' | 'sinking'>,
    waits: boolean,
  ): boolean {
    const uniforms = asideOfPass(renderer, ({ x, y, width, height }) => {
      const face = `${renderer.getActiveCubeFace()} ${x} ${y}`
      // The scene is brought up to date as for the screen, whose size its functions and its GLSL may read.
      renderer.setRenderTarget(null)
      if (renderer.info.render.frame !== this.#advancedIn) this.#advance(renderer)
      const request = { ...wanted, camera: camera as HostCamera, face, size: [width, height] }
      return this.#own.traceSurface(renderer, request, waits)
    })
    this.#advancedIn = renderer.info.render.frame
    if (!uniforms) return false
    setUniforms(this.#standIns, uniforms)
    showLayers(this.geometry, PICTURE)
    return true
  }
}

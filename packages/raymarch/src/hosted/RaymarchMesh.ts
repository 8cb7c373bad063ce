import type { Scene } from '@raymarch-kit/scene'
import { Box3, type BufferGeometry, type Camera, type Material, Mesh, PlaneGeometry, type WebGLRenderer } from 'three'
import type { HostCamera } from './host-camera.ts'
import { HostedMaterial } from './HostedMaterial.ts'

/** After the opaque meshes, so that its smoothed edges blend with them. */
const RENDER_ORDER = 1e6

/** A raymarched scene as an object in a three.js scene. Its shapes and the meshes around it hide each other. */
export class RaymarchMesh extends Mesh<PlaneGeometry, HostedMaterial> {
  /** Empty, because the quad that it draws is no part of the scene that anyone should frame or centre. */
  readonly boundingBox: Box3 = new Box3()
  /** Called before each draw, once everything in the host's scene has moved. */
  onBeforeTrace?: (renderer: WebGLRenderer) => void

  // R3F resets a removed prop to its default only if the constructor requires no argument, and otherwise to 0.
  constructor(scene: Scene = { shapes: [] }) {
    super(new PlaneGeometry(2, 2), new HostedMaterial(scene))
    this.frustumCulled = false
    this.renderOrder = RENDER_ORDER
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene: unknown,
    camera: Camera,
    geometry: BufferGeometry,
    material: Material,
  ): void {
    // A pass that overrides materials, for normals or contact shadows, would see the bare quad.
    const isOwn = material === this.material && this.material.accepts(renderer)
    geometry.setDrawRange(0, isOwn ? Infinity : 0)
    if (!isOwn) return
    this.material.camera = camera as HostCamera
    this.material.place(this.matrixWorld)
    this.onBeforeTrace?.(renderer)
  }

  /** The bare quad would cast a square shadow. */
  override onBeforeShadow(): void {
    this.geometry.setDrawRange(0, 0)
  }

  /** Only the GPU knows the surface: see `material.pick`. */
  override raycast(): void {}

  /** Frees everything on the GPU. */
  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}

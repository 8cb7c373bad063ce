import type { Viewpoint } from '@raymarch-kit/compiler'
import { setUniforms } from '@raymarch-kit/gpu'
import { LARGEST_NUMBER, type Scene, type Vec2 } from '@raymarch-kit/scene'
import {
  CustomBlending,
  DoubleSide,
  Matrix4,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PerspectiveCamera,
  type WebGLRenderer,
} from 'three'
import type { LiveScene } from '../LiveScene.ts'
import type { Variant } from '../RaymarchMaterial.ts'
import { StandaloneMaterial } from '../StandaloneMaterial.ts'
import type { TracerShaders } from '../tracer-shaders.ts'
import { aspectOf, depthMatrixOf, type HostCamera, lookThrough, viewpointOf } from './host-camera.ts'
import main from './hosted.glsl'

/** Shapes start to fade at a share of `far`. Among meshes they must stay solid up to the camera's far plane. */
const FAR = LARGEST_NUMBER
const MOST_OVERSAMPLING = 2

/** Draws a scene through another scene's camera, with depth and with no sky. */
export class HostedMaterial extends StandaloneMaterial {
  /** The camera of the next draw or pick. */
  camera: HostCamera = new PerspectiveCamera()

  protected override readonly variant: Variant = { main, hosted: true }

  readonly #placement = new Matrix4()
  #hasMoved = false

  constructor(scene?: Scene) {
    super(scene)
    // It blends its edges, yet counts as opaque, so that the host's glass and transparent things are drawn over it.
    Object.assign(this, { depthTest: true, depthWrite: true })
    // Under a mirroring ancestor, three would take the quad for a back face.
    this.side = DoubleSide
    Object.assign(this, { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor })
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
    const { far = FAR } = scene
    return { ...scene, far }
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
    super.drawPasses(renderer, shaders)
    setUniforms(this, {
      rmCentre: lens.rmCentre,
      rmPixelSize: lens.rmPixelSize,
      rmIsParallel: lens.rmIsParallel,
      rmSize: this.size,
      rmToDepth: depthMatrixOf(camera, renderer),
      rmNothing: [FAR, reversedDepthBuffer ? 0 : 1],
      rmLogDepthScale: logarithmicDepthBuffer && !lens.rmIsParallel ? 1 / Math.log2(camera.far + 1) : 0,
    })
  }
}

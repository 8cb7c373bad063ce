import { generateShaders, shader } from '@raymarch-kit/compiler'
import { Pass, renderNothing } from '@raymarch-kit/gpu'
import type { TracerShaders } from '@raymarch-kit/raymarch'
import type { CheckedScene, Frame, Scene } from '@raymarch-kit/scene'
import { Box3, Vector3, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { SceneCopy } from '../SceneCopy.ts'
import colorMain from './color.glsl'
import { withoutEndless } from './endless.ts'
import fieldMain from './field.glsl'
import probe from './probe.glsl'

export type Question = 'field' | 'color'
type ProbeShaders = TracerShaders & Record<Question, Pass>

const NO_PICTURE = 'out lowp vec4 color; void main() { color = vec4(0.0); }'

/** A scene's material with no tracer. It keeps the scene's values and textures as any does, and answers for points. */
export class ProbedScene extends SceneCopy {
  keepsEndless = false

  /** As of the last frame that it was driven to. */
  get checked(): CheckedScene {
    return this.shaders.current!.live.checked
  }

  /** A cube around the camera's target, as large as the view is there. */
  get viewBox(): Box3 {
    const { camera } = this.checked
    const [eye, target] = [camera.position, camera.target].map(({ numbers }) => new Vector3().fromArray(numbers))
    const pixel = this.lens.rmPixelAngle * eye.distanceTo(target)
    return new Box3().expandByPoint(target).expandByScalar((pixel * Math.max(...this.size)) / 2)
  }

  /** Draws the answers for the points that `uniforms` have. */
  ask(renderer: WebGLRenderer, question: Question, target: WebGLRenderTarget, uniforms: object): void {
    const shaders = this.shaders.current as ProbeShaders
    renderNothing(renderer, target, () => {
      const { rays } = this.prepareTracing(renderer, shaders, { rmIsToScreen: false, toneMappingExposure: 1 })
      shaders[question].draw(renderer, target, { ...rays, ...uniforms })
    })
  }

  /** Every group is asked at every point, so the tracer's shortcuts are wanted whatever the scene says. */
  protected override adapt(scene: Scene): Scene {
    return { ...scene, march: 'tuned' }
  }

  protected override update(frame: Frame, renderer: WebGLRenderer): boolean {
    const hasChanged = super.update(frame, renderer)
    const root = this.fetcher.isFetching || this.error ? undefined : this.shaders.latest?.live.checked.root
    if (this.keepsEndless || !root || root.extent.isBounded) return hasChanged
    this.scene = withoutEndless(this.scene, root)
    return this.update(frame, renderer)
  }

  protected override propose(shaders: TracerShaders): void {
    const { program, constants } = shaders.live
    const { marchSource, lookSource } = generateShaders(program, { constants })
    const field = new Pass(shader(marchSource, probe, fieldMain))
    const color = new Pass(shader(lookSource, probe, colorMain))
    const materials = [field, color, shaders.prune].filter((pass) => pass !== undefined)
    const probes: ProbeShaders = { ...shaders, field, color, materials, fragmentShader: NO_PICTURE }
    super.propose(probes)
  }
}

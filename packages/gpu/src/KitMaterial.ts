import { asError, type Frame, mistakeOf, type Vec3 } from '@raymarch-kit/scene'
import { type IUniform, RawShaderMaterial, Vector2, Vector4, type WebGLRenderer } from 'three'
import { parseCssColor } from './css-color.ts'
import {
  createDriverUniforms,
  type Drivable,
  type DriverUniforms,
  type DriveStatus,
  frameOf,
  type Host,
} from './driver.ts'
import { link } from './link.ts'
import { aside, createPass, Quad, QUAD_SETTINGS } from './passes.ts'
import { ShaderError, type UserSource } from './ShaderError.ts'

const DRAW_NOTHING = 'out lowp vec4 color; void main() { color = vec4(0.0); if (gl_FragCoord.x > -1.0) discard; }'

/** New shaders, to be adopted together once every one of them has linked. */
export interface Proposal {
  /** The material's own. */
  fragmentShader: string
  /** The earlier passes. The material disposes of them when they fail or are replaced. */
  passes?: readonly RawShaderMaterial[]
  /** For the line numbers in errors. */
  sources?: readonly UserSource[]
  onAdopt?: () => void
}

/** A proposal with its stand-in, which holds the material's program while the material itself keeps the old one. */
type Candidate = Proposal & { materials: readonly RawShaderMaterial[] }

function release(candidate: Candidate | undefined): void {
  candidate?.materials.forEach((material) => material.dispose())
}

/**
 * What the kit's materials share: the driver's uniforms, shaders that are checked before they are used, and errors
 * that are reported once and never thrown. It works under a canvas, or by itself on any quad.
 */
export abstract class KitMaterial extends RawShaderMaterial implements Drivable {
  declare uniforms: DriverUniforms & Record<string, IUniform>
  /** Gets each error once, when the material is next drawn. Without it they go to the canvas, or else the console. */
  onError?: (error: Error) => void

  protected host?: Host
  protected readonly quad: Quad = new Quad()
  /** Where it is being drawn, in the target's pixels. */
  protected readonly viewport: Vector4 = new Vector4()

  #adopted?: Candidate
  #proposed?: Candidate
  #unreported: Error[] = []
  #thrown?: Error
  #failedLink?: Error
  #drivenFrame?: Frame
  readonly #renderers = new Set<WebGLRenderer>()
  readonly #centre = new Vector2(0.5, 0.5)

  constructor() {
    super({ ...QUAD_SETTINGS, fragmentShader: DRAW_NOTHING, uniforms: createDriverUniforms() })
  }

  /** Brings the uniforms up to `frame`, and may `propose`. Returns whether the picture changed; may throw. */
  protected abstract update(frame: Frame, renderer: WebGLRenderer): boolean

  /** Draws the earlier passes, with `this.quad`. The renderer's state is put back afterwards. */
  protected abstract drawPasses(renderer: WebGLRenderer): void

  get error(): Error | undefined {
    return this.#thrown ?? this.#failedLink
  }

  /** Drops a proposal that is linking or has failed, for a material that goes back to the shaders it has. */
  protected withdraw(): void {
    release(this.#proposed)
    this.#proposed = this.#failedLink = undefined
  }

  protected propose(proposal: Proposal): void {
    this.withdraw()
    this.#proposed = { ...proposal, materials: [createPass(proposal.fragmentShader, {}), ...(proposal.passes ?? [])] }
  }

  protected report(error: unknown): void {
    this.#unreported.push(asError(error))
  }

  /** The linear RGB of a CSS colour, with `var()` resolved against the canvas's container. */
  protected readonly cssColor = (css: string): Vec3 | undefined => parseCssColor(this.host?.resolveColor(css) ?? css)

  connect(host: Host): () => void {
    this.host = host
    return () => {
      if (this.host === host) this.host = undefined
    }
  }

  drive(renderer: WebGLRenderer): DriveStatus {
    this.#drivenFrame = frameOf(this.uniforms)
    const changed = this.#advance(renderer, this.#drivenFrame, false)
    if (!this.#adopted) return 'waiting'
    return changed ? 'changed' : 'unchanged'
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const driven = this.host && this.#drivenFrame
    this.#drivenFrame = undefined
    this.#measureTarget(renderer)
    if (!driven) this.#advance(renderer, frameOf(this.uniforms), true)
    if (this.#adopted) aside(renderer, () => this.drawPasses(renderer))
    this.uniformsNeedUpdate = true
  }

  /** Frees everything on the GPU. Like any three.js material, it can still be drawn afterwards. */
  override dispose(): void {
    release(this.#adopted)
    release(this.#proposed)
    this.quad.geometry.dispose()
    this.#renderers.clear()
    super.dispose()
  }

  #measureTarget(renderer: WebGLRenderer): void {
    const { z: width, w: height } = renderer.getCurrentViewport(this.viewport)
    const mouse = this.uniforms.uMouse.value
    this.uniforms.uResolution.value.set(width, height)
    if (!this.host && mouse.equals(this.#centre)) mouse.copy(this.#centre.set(width / 2, height / 2))
  }

  /** three's listeners tie a renderer to all that it has drawn, so a material that outlives its canvases lets them go. */
  #meet(renderer: WebGLRenderer): void {
    if (this.#renderers.has(renderer)) return
    const earlier = [...this.#renderers]
    if (earlier.length > 0 && earlier.every((each) => each.getContext().isContextLost())) this.dispose()
    this.#renderers.add(renderer)
  }

  #advance(renderer: WebGLRenderer, frame: Frame, wait: boolean): boolean {
    this.#meet(renderer)
    let changed = this.#tryUpdate(frame, renderer)
    if (this.#settle(renderer, wait)) {
      this.#tryUpdate(frame, renderer)
      changed = true
    }
    for (const error of this.#unreported.splice(0)) (this.onError ?? this.host?.report ?? console.error)(error)
    return changed
  }

  #tryUpdate(frame: Frame, renderer: WebGLRenderer): boolean {
    try {
      const changed = this.update(frame, renderer)
      this.#thrown = undefined
      return changed
    } catch (error) {
      // A function that stays wrong is one mistake, whatever it gives on each frame.
      if (mistakeOf(asError(error)) !== mistakeOf(this.#thrown)) this.report((this.#thrown = asError(error)))
      return false
    }
  }

  /** Adopts the proposal if it has linked, drops it if it failed, and says whether it was adopted. */
  #settle(renderer: WebGLRenderer, wait: boolean): boolean {
    const candidate = this.#proposed
    if (!candidate) return false
    // Starting them all first lets the driver work on them side by side.
    let results = candidate.materials.map((material) => link(renderer, this.quad, material, false))
    if (wait) results = candidate.materials.map((material) => link(renderer, this.quad, material, true))
    if (results.some(({ state }) => state === 'pending')) return false

    this.#proposed = undefined
    const failure = results.find((result) => result.state === 'failed')
    if (failure) {
      this.report((this.#failedLink = new ShaderError(failure.log, candidate.sources ?? [])))
      release(candidate)
      return false
    }
    // three keeps every program that a material has had until it is disposed of.
    super.dispose()
    release(this.#adopted)
    this.#adopted = candidate
    this.fragmentShader = candidate.fragmentShader
    this.needsUpdate = true
    candidate.onAdopt?.()
    return true
  }
}

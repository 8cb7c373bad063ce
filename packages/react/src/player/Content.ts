import type { Host } from '@raymarch-kit/gpu'
import type { Frame, Problems, Vec2 } from '@raymarch-kit/scene'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import { DrivenMaterial } from './DrivenMaterial.ts'
import type { PlayerOptions } from './options.ts'
import { OwnMaterial } from './OwnMaterial.ts'

export interface Moment {
  frame: Frame
  /** For `uTime` in a shader. */
  foldedTime: number
  /** The container, in CSS pixels. */
  box: Vec2
  /** What is drawn into, in its own pixels. */
  size: Vec2
  still: boolean
}

export interface Picture {
  material: ShaderMaterial
  changed: boolean
}

/** What a canvas draws. A new material takes over only when it is ready, so there is always a picture to show. */
export class Content {
  readonly #host: Host
  readonly #problems: Problems
  #shown?: DrivenMaterial
  #coming?: DrivenMaterial
  #sceneMaterial?: OwnMaterial

  constructor(host: Host, problems: Problems) {
    this.#host = host
    this.#problems = problems
  }

  get error(): Error | undefined {
    return (this.#coming ?? this.#shown)?.error
  }

  pictureAt(renderer: WebGLRenderer, moment: Moment, options: PlayerOptions): Picture | undefined {
    this.#choose(this.#materialOfScene(moment, options) ?? options.material)
    const wanted = this.#coming ?? this.#shown
    if (!wanted) return undefined
    const uniforms = options.uniforms ?? {}
    this.#problems.attempt('uniforms', () => wanted.write(uniforms, moment.frame))
    const status = wanted.drive(renderer, this.#frameFor(wanted, moment), moment.size, Object.keys(uniforms))
    if (status === 'waiting') return this.#outgoingPicture(renderer, moment)

    const isNew = wanted === this.#coming
    if (isNew) {
      this.#release(this.#shown)
      this.#shown = wanted
      this.#coming = undefined
    }
    return { material: wanted.drawn, changed: isNew || status === 'changed' }
  }

  /** Lets the shapes' handlers know what has been drawn. */
  followPointer(renderer: WebGLRenderer, { changed }: Picture, { children }: PlayerOptions): void {
    const [events, material] = [children?.current?.events, this.#sceneMaterial]
    if (!material) return
    events?.follow({ element: this.#host.element, pick: (pointer) => material.pick(renderer, pointer) }, changed)
  }

  dispose(): void {
    this.#release(this.#shown)
    this.#release(this.#coming)
  }

  #materialOfScene(
    { frame, box, still }: Moment,
    { children, scene, settings }: PlayerOptions,
  ): ShaderMaterial | undefined {
    const given = this.#problems.attempt('children', () => children?.current?.sceneAt(frame, box, still)) ?? scene
    if (given) (this.#sceneMaterial ??= new OwnMaterial()).show(given, settings)
    if (this.#sceneMaterial) this.#sceneMaterial.picker = children?.current?.events?.picker
    return given && this.#sceneMaterial
  }

  #choose(material: ShaderMaterial | undefined): void {
    if (material && material === this.#coming?.given) return
    this.#release(this.#coming)
    const isNew = material && material !== this.#shown?.given
    this.#coming = isNew ? new DrivenMaterial(material, this.#host) : undefined
  }

  /** The old material keeps moving while the new one compiles, unless its owner has disposed of it. */
  #outgoingPicture(renderer: WebGLRenderer, moment: Moment): Picture | undefined {
    const outgoing = this.#shown
    if (!outgoing || !this.#coming || !renderer.properties.has(outgoing.drawn)) return undefined
    const status = outgoing.drive(renderer, this.#frameFor(outgoing, moment), moment.size, [])
    return status === 'waiting' ? undefined : { material: outgoing.drawn, changed: status === 'changed' }
  }

  /** Only GLSL needs the folded clock. */
  #frameFor({ given }: DrivenMaterial, { frame, foldedTime }: Moment): Frame {
    if (frame.time === foldedTime) return frame
    const isExact = given === this.#sceneMaterial && !this.#sceneMaterial.readsTime
    return isExact ? frame : { ...frame, time: foldedTime }
  }

  #release(material: DrivenMaterial | undefined): void {
    material?.release()
    if (!material || material.given !== this.#sceneMaterial) return
    this.#sceneMaterial.dispose()
    this.#sceneMaterial = undefined
  }
}

import { ChangeWatch, Pass, prepareTarget, renderNothing } from '@raymarch-kit/gpu'
import { type Texture, Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import cubeRay from '../glsl/cube-ray.glsl'
import { bestFormat, type BufferFormat, type BufferReader, createBufferTarget, formatFor } from './buffer-formats.ts'
import copyCube from './copy-cube.glsl'
import copyFlat from './copy.glsl'

const CUBE_FACES = 6

/** A pair of float targets, so that a pass can read what it drew on the frame before. */
export class FeedbackBuffer {
  /** Those of every pass, in order. */
  readers: BufferReader[] = []

  readonly #isCube: boolean
  readonly #copyPass: Pass
  /** The one to read, and then the one to draw into. */
  #targets: WebGLRenderTarget[] = []
  #format?: BufferFormat
  /** For the readers that need another format, by its key. */
  readonly #copies = new Map<string, WebGLRenderTarget>()
  readonly #currentCopies = new Set<WebGLRenderTarget>()
  readonly #layout = new ChangeWatch()

  constructor(isCube: boolean) {
    this.#isCube = isCube
    this.#copyPass = new Pass(isCube ? copyCube + cubeRay : copyFlat)
  }

  get size(): Vector2 {
    return new Vector2(this.#targets[0].width, this.#targets[0].height)
  }

  /** True when what it drew is gone, with its context or because another renderer draws it now. */
  isLost(renderer: WebGLRenderer): boolean {
    return this.#targets.some((target) => prepareTarget(renderer, target))
  }

  /** Makes the targets, or carries their texels over to new ones. Says whether it had to. */
  fit(renderer: WebGLRenderer, size: Vector2): boolean {
    const format = (this.#format = bestFormat(renderer, this.#isCube, this.readers))
    if (!this.#layout.changed([format.key, this.#isCube || size]) && this.#targets.length > 0) return false
    const targets = [0, 1].map((index) => {
      const target = createBufferTarget(format, size)
      prepareTarget(renderer, target)
      if (this.#targets[index]) this.#fill(renderer, target, this.#copyPass, { source: this.#targets[index].texture })
      return target
    })
    this.#freeTargets()
    this.#targets = targets
    return true
  }

  /** The latest picture, as `reader` needs it. */
  read(renderer: WebGLRenderer, reader: BufferReader): Texture {
    const { texture } = this.#targets[0]
    const format = reader && formatFor(renderer, this.#isCube, reader)
    if (!format || format.key === this.#format?.key) return texture
    const copy = this.#copies.get(format.key) ?? createBufferTarget(format, this.size)
    this.#copies.set(format.key, copy)
    if (prepareTarget(renderer, copy) || !this.#currentCopies.has(copy)) {
      this.#fill(renderer, copy, this.#copyPass, { source: texture })
      this.#currentCopies.add(copy)
    }
    return copy.texture
  }

  draw(renderer: WebGLRenderer, pass: Pass, uniforms: object): void {
    this.#fill(renderer, this.#targets[1], pass, uniforms)
    this.swap()
  }

  /** After a draw, this takes it back. */
  swap(): void {
    this.#targets.reverse()
    this.#currentCopies.clear()
  }

  /** It is empty when it is next fitted. */
  dispose(): void {
    this.#freeTargets()
    this.#copyPass.dispose()
  }

  #freeTargets(): void {
    for (const target of [...this.#targets.splice(0), ...this.#copies.values()]) target.dispose()
    this.#copies.clear()
    this.#currentCopies.clear()
  }

  #fill(renderer: WebGLRenderer, target: WebGLRenderTarget, pass: Pass, uniforms: object): void {
    const rmToyResolution = [target.width, target.height]
    for (let cubeFace = 0; cubeFace < (this.#isCube ? CUBE_FACES : 1); cubeFace++) {
      pass.draw(renderer, target, { ...uniforms, rmToyResolution, rmToyFace: cubeFace }, { cubeFace })
    }
    // three makes a target's mipmaps at the end of a render.
    if (target.texture.generateMipmaps) renderNothing(renderer, target)
  }
}

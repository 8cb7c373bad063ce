import { NearestFilter, type RenderTargetOptions, type WebGLRenderer, WebGLRenderTarget } from 'three'

/** A render target that is read texel by texel, and can tell when what was drawn into it is gone. */
export class CachedTarget extends WebGLRenderTarget {
  #record?: unknown

  constructor(options: RenderTargetOptions = {}) {
    super(1, 1, { minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false, ...options })
  }

  /** Sizes it, and says whether it is empty: new, resized, disposed of, or in a restored or another context. */
  prepare(renderer: WebGLRenderer, width: number, height: number): boolean {
    this.setSize(width, height)
    renderer.initRenderTarget(this)
    // In each of those cases three starts a new record of it.
    const last = this.#record
    this.#record = renderer.properties.get(this)
    return this.#record !== last
  }
}

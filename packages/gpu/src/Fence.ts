import type { WebGLRenderer } from 'three'

/** Tells, without waiting, when the GPU has finished all that a renderer had been given before the fence was made. */
export class Fence {
  readonly #gl: WebGL2RenderingContext
  readonly #sync: WebGLSync | null

  constructor(renderer: WebGLRenderer) {
    const gl = (this.#gl = renderer.getContext() as WebGL2RenderingContext)
    this.#sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    gl.flush()
  }

  /** Changes only between tasks, and never comes true in a lost context. */
  get isPassed(): boolean {
    return this.#sync !== null && this.#gl.getSyncParameter(this.#sync, this.#gl.SYNC_STATUS) === this.#gl.SIGNALED
  }

  dispose(): void {
    this.#gl.deleteSync(this.#sync)
  }
}

import { RaymarchMaterial, type Scene } from 'raymarch-kit/three'
import { Mesh, OrthographicCamera, PlaneGeometry, WebGLRenderer } from 'three'

/** Times frames in a context of its own, since the gaps between a canvas's frames only tell the display's rate. */
export class FrameTimer {
  readonly renderer: WebGLRenderer = new WebGLRenderer({ depth: false })
  readonly material: RaymarchMaterial
  readonly #quad: Mesh
  readonly #lens = new OrthographicCamera(-1, 1, 1, -1, 0, 1)

  constructor(scene?: Scene) {
    this.material = new RaymarchMaterial(scene)
    this.#quad = new Mesh(new PlaneGeometry(2, 2), this.material)
  }

  /** The milliseconds that it takes to draw so many frames. `step` moves the material on before each. */
  time(step: () => void, frames = 1): number {
    const gl = this.renderer.getContext()
    const start = performance.now()
    for (let frame = 0; frame < frames; frame++) {
      step()
      this.renderer.render(this.#quad, this.#lens)
    }
    // Reading a pixel waits for the GPU.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    return performance.now() - start
  }

  dispose(): void {
    this.material.dispose()
    this.renderer.dispose()
    this.renderer.forceContextLoss()
  }
}

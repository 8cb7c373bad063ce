import { aside, createPass, type Quad } from '@raymarch-kit/gpu'
import { type Program, shader } from '@raymarch-kit/compiler'
import type { SceneNode } from '@raymarch-kit/scene'
import { type RawShaderMaterial, Vector3, type WebGLRenderer, WebGLRenderTarget } from 'three'
import type { Uniforms } from '../uniforms.ts'
import main from './pick.glsl'

/** As many as pick.glsl writes. */
const NUMBERS = 8

export interface ShapeHit {
  /** The shape whose surface it is: in a blend the nearest one, and on a carved face the one that carved it. */
  readonly node: SceneNode
  /** In the world. */
  readonly point: Vector3
  /** A unit vector that leaves the surface, in the world. */
  readonly normal: Vector3
  /** From the eye. */
  readonly distance: number
}

/** Lets a `RaymarchMaterial` tell what is under the pointer, by one ray that is read without waiting for the GPU. */
export class Picker {
  readonly #target = new WebGLRenderTarget(NUMBERS, 1, { depthBuffer: false })

  createPass({ sceneSource }: Program, uniforms: Uniforms): RawShaderMaterial {
    return createPass(shader(sceneSource, main), uniforms)
  }

  async read(
    renderer: WebGLRenderer,
    quad: Quad,
    pass: RawShaderMaterial,
    program: Program,
  ): Promise<ShapeHit | undefined> {
    const gl = renderer.getContext() as WebGL2RenderingContext
    const bytes = new Uint8Array(4 * NUMBERS)
    aside(renderer, () => quad.draw(renderer, pass, this.#target))
    try {
      const reading = renderer.readRenderTargetPixelsAsync(this.#target, 0, 0, NUMBERS, 1, bytes)
      // three r180 leaves its buffer bound while it waits, which fails every `readPixels` of the host's.
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
      await reading
    } catch (error) {
      if (!gl.isContextLost()) throw error
    }
    const numbers = new Float32Array(bytes.buffer)
    const [distance, id] = [numbers[3], Math.round(numbers[7])]
    const node = program.shapes.at(id)?.source
    // An eye inside a shape points at nothing.
    if (!node || id < 0 || distance <= 0) return undefined
    return { node, distance, point: new Vector3().fromArray(numbers), normal: new Vector3().fromArray(numbers, 4) }
  }

  dispose(): void {
    this.#target.dispose()
  }
}

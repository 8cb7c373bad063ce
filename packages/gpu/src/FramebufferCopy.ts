import { FloatType, type Texture, type Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { createTarget, prepareTarget } from './targets.ts'

const framebufferOf = (renderer: WebGLRenderer, target: WebGLRenderTarget): WebGLFramebuffer =>
  (renderer.properties.get(target) as { __webglFramebuffer: WebGLFramebuffer }).__webglFramebuffer

/** What has been drawn so far into the screen or a target, as a texture. It is taken in the middle of a render. */
export class FramebufferCopy {
  /** The share of the texture that the viewport covers: a corner and a size. */
  region: number[] = [0, 0, 1, 1]

  #target?: WebGLRenderTarget
  #format = ''

  get texture(): Texture | null {
    return this.#target?.texture ?? null
  }

  /** Copies `viewport` of whatever is bound, which stays bound. */
  take(renderer: WebGLRenderer, { x, y, z: width, w: height }: Vector4): void {
    const gl = renderer.getContext() as WebGL2RenderingContext
    const { state } = renderer
    const source = renderer.getRenderTarget()
    const bound = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
    // Samples are resolved only into the same format, and the same place.
    const size = source ? [x + width, y + height] : [width, height]
    const target = this.#targetLike(source?.texture)
    prepareTarget(renderer, target, size[0], size[1])
    this.region = source ? [x / size[0], y / size[1], width / size[0], height / size[1]] : [0, 0, 1, 1]
    // Making a target leaves none bound.
    state.bindFramebuffer(gl.FRAMEBUFFER, bound)
    if (!source) {
      state.bindTexture(
        gl.TEXTURE_2D,
        (renderer.properties.get(target.texture) as { __webglTexture: WebGLTexture }).__webglTexture,
      )
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, x, y, width, height)
      return state.unbindTexture()
    }
    // three's record of what is bound stays true, since this is undone at once.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebufferOf(renderer, target))
    gl.blitFramebuffer(x, y, size[0], size[1], x, y, size[0], size[1], gl.COLOR_BUFFER_BIT, gl.NEAREST)
    gl.bindFramebuffer(gl.FRAMEBUFFER, bound)
  }

  dispose(): void {
    this.#target?.dispose()
    this.#target = undefined
  }

  #targetLike(source: Texture | undefined): WebGLRenderTarget {
    const { format, type, colorSpace, internalFormat } = source ?? {}
    const name = String([format, type, colorSpace, internalFormat])
    if (name !== this.#format) this.dispose()
    this.#format = name
    if (this.#target) return this.#target
    // 32-bit floats can't be filtered everywhere.
    this.#target = createTarget({ filters: type !== FloatType })
    if (source) Object.assign(this.#target.texture, { format, type, colorSpace, internalFormat })
    return this.#target
  }
}

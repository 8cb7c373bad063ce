import { MathUtils, type Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three'

const multisampled = new WeakMap<WebGLRenderer, boolean>()

/**
 * Copies the bottom left of `source` into a viewport of the screen, and says whether it could. That runs no shader,
 * which saves a software renderer as long as a small scene takes to trace.
 */
export function blitToScreen(
  renderer: WebGLRenderer,
  source: WebGLRenderTarget,
  { x, y, z: width, w: height }: Vector4,
): boolean {
  const gl = renderer.getContext() as WebGL2RenderingContext
  if (!multisampled.has(renderer)) multisampled.set(renderer, gl.getContextAttributes()?.antialias ?? true)
  if (multisampled.get(renderer)) return false
  const { __webglFramebuffer } = renderer.properties.get(source) as { __webglFramebuffer: WebGLFramebuffer }
  renderer.setRenderTarget(null)
  // three's record of what is bound stays true, since this is undone at once.
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, __webglFramebuffer)
  // Mesa copies the wrong rows into a rectangle that reaches past the screen, so it is cut to the screen here.
  const [left, right] = [x, x + width].map((side) => MathUtils.clamp(side, 0, gl.drawingBufferWidth))
  const [bottom, top] = [y, y + height].map((side) => MathUtils.clamp(side, 0, gl.drawingBufferHeight))
  gl.blitFramebuffer(
    left - x,
    bottom - y,
    right - x,
    top - y,
    left,
    bottom,
    right,
    top,
    gl.COLOR_BUFFER_BIT,
    gl.NEAREST,
  )
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  return true
}

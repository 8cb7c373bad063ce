// Drawing in the middle of someone else's frame, and leaving no trace.
import { OrthographicCamera, Scene, Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three'

const emptyScene = /* @__PURE__ */ new Scene()
const camera = /* @__PURE__ */ new OrthographicCamera()

type Region = Pick<WebGLRenderTarget, 'viewport' | 'scissor' | 'scissorTest'>

/** The part of the bound target that is drawn into. `setViewport` and `setScissor` change it without telling the target. */
function regionInForce(renderer: WebGLRenderer, target: WebGLRenderTarget): Region {
  const gl = renderer.getContext()
  const scissorTest = gl.isEnabled(gl.SCISSOR_TEST)
  const scissor = scissorTest ? new Vector4(...(gl.getParameter(gl.SCISSOR_BOX) as Int32Array)) : target.scissor
  return { viewport: renderer.getCurrentViewport(new Vector4()), scissor, scissorTest }
}

/** Returns what binds the present target again, just as it is bound now. */
function rememberTarget(renderer: WebGLRenderer): () => void {
  const target = renderer.getRenderTarget()
  if (!target) return () => renderer.setRenderTarget(null)
  const [cubeFace, mipLevel] = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()]
  const region = regionInForce(renderer, target)
  return () => {
    const { viewport, scissor, scissorTest } = target
    renderer.setRenderTarget(Object.assign(target, region), cubeFace, mipLevel)
    Object.assign(target, { viewport, scissor, scissorTest })
  }
}

/** Runs `draw` with nothing cleared for it, then puts back everything that passes change. */
export function aside(renderer: WebGLRenderer, draw: () => void): void {
  const { autoClear, xr, info } = renderer
  const { enabled } = xr
  const { autoReset } = info
  const restoreTarget = rememberTarget(renderer)
  renderer.autoClear = xr.enabled = info.autoReset = false
  try {
    draw()
  } finally {
    renderer.autoClear = autoClear
    xr.enabled = enabled
    info.autoReset = autoReset
    restoreTarget()
  }
}

/**
 * As `aside`, in the middle of three's shadow pass too, which sets its viewport and its clear colour behind the renderer's
 * back. `draw` gets that viewport.
 */
export function asideOfPass<Result>(renderer: WebGLRenderer, draw: (viewport: Vector4) => Result): Result {
  const gl = renderer.getContext()
  const viewport = new Vector4(...(gl.getParameter(gl.VIEWPORT) as Int32Array))
  const [red, green, blue, alpha] = gl.getParameter(gl.COLOR_CLEAR_VALUE) as Float32Array
  let result!: Result
  aside(renderer, () => (result = draw(viewport)))
  renderer.state.viewport(viewport)
  renderer.state.buffers.color.setClear(red, green, blue, alpha, false)
  return result
}

/** Renders an empty scene into `target`, and runs `inside` before that render ends, so that it can draw passes. */
export function renderNothing(renderer: WebGLRenderer, target: WebGLRenderTarget | null, inside?: () => void): void {
  aside(renderer, () => {
    if (target !== renderer.getRenderTarget()) renderer.setRenderTarget(target)
    if (inside) emptyScene.onAfterRender = inside
    try {
      renderer.render(emptyScene, camera)
    } finally {
      delete (emptyScene as Partial<Scene>).onAfterRender
    }
  })
}

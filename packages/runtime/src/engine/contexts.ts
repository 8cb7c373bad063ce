// A page holds 16 WebGL contexts, 8 on Android, and one more kills the oldest. So the first few canvases have one each,
// and all the rest share one more.
import { isContextLost, Quad } from '@raymarch-kit/gpu'
import { WebGLRenderer } from 'three'
import { NO_WEBGL2 } from './contract.ts'

const MOST_OWN_CONTEXTS = 3
const ATTRIBUTES: WebGLContextAttributes = {
  alpha: true,
  antialias: false,
  depth: false,
  stencil: false,
  // So that the picture can be read at any time, by printing or by libraries that copy a page into an image.
  preserveDrawingBuffer: true,
}

export interface Context {
  readonly renderer: WebGLRenderer
  readonly quad: Quad
  readonly shared: boolean
  users: number
}

let ownContexts = 0
let sharedContext: Context | undefined

/** A context that counts toward no limit. */
export function createContext(canvas: HTMLCanvasElement, shared: boolean): Context {
  const context = canvas.getContext('webgl2', ATTRIBUTES)
  if (!context) throw new Error(NO_WEBGL2)
  const renderer = new WebGLRenderer({ canvas, context, ...ATTRIBUTES })
  // Every program is checked before it is drawn with, and asking again would wait for the GPU.
  renderer.debug.checkShaderErrors = false
  renderer.sortObjects = false
  return { renderer, quad: new Quad(), shared, users: 0 }
}

/** A context on `canvas` itself, or else the shared one. */
export function acquireContext(canvas: HTMLCanvasElement): Context {
  let context: Context
  if (ownContexts < MOST_OWN_CONTEXTS) {
    context = createContext(canvas, false)
    ownContexts++
  } else {
    if (!sharedContext || isContextLost(sharedContext.renderer))
      sharedContext = createContext(document.createElement('canvas'), true)
    context = sharedContext
  }
  context.users++
  return context
}

export function releaseContext(context: Context): void {
  if (--context.users > 0) return
  if (!context.shared) ownContexts--
  if (context === sharedContext) sharedContext = undefined
  context.quad.geometry.dispose()
  context.renderer.dispose()
  if (!isContextLost(context.renderer)) context.renderer.forceContextLoss()
}

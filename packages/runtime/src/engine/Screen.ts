import { isContextLost } from '@raymarch-kit/gpu'
import { listen } from '@raymarch-kit/page'
import type { Vec2 } from '@raymarch-kit/scene'
import type { Material } from 'three'
import { acquireContext, type Context, releaseContext } from './contexts.ts'

// How long the browser has to restore a lost context before another is made. It doubles each time, because on a page
// with too many contexts each new one evicts another.
const FIRST_GRACE = 500
const LONGEST_GRACE = 16_000

/** The `<canvas>` on the page, and a context that draws for it. */
export class Screen {
  canvas: HTMLCanvasElement
  /** Whether there is a picture to see. A copy outlives the shared context that it came from. */
  hasPicture = false

  readonly #onLoss: () => void
  #context?: Context
  #stopListening?: () => void
  /** Whether the picture came from the context as it is now. */
  #isFresh = false
  #refusal?: Error
  #retryAt?: number
  #grace = FIRST_GRACE
  #isCropped = false

  constructor(canvas: HTMLCanvasElement, onLoss: () => void) {
    this.canvas = canvas
    this.#onLoss = onLoss
  }

  /** Whether the browser has no WebGL2, so that there is no use in asking again. */
  get isUnsupported(): boolean {
    return this.#retryAt === Infinity
  }

  /** The context to draw with, if there is one now. Throws for as long as none can be made. */
  open(now: number): Context | undefined {
    if (this.#liveContext) {
      this.#retryAt = undefined
      return this.#context
    }
    if (this.#context) this.#retryAt ??= now + this.#grace
    if (now >= (this.#retryAt ?? now)) this.#acquire(now)
    if (this.#refusal) throw this.#refusal
    return this.#liveContext
  }

  /** Whether the picture has that size, and came from the context as it is now. */
  isCurrent([width, height]: Vec2): boolean {
    return this.hasPicture && this.#isFresh && this.canvas.width === width && this.canvas.height === height
  }

  draw({ renderer, quad, shared }: Context, material: Material, [width, height]: Vec2): void {
    const source = renderer.domElement
    // Resizing is slow, so the shared buffer only grows, and each canvas uses its bottom left corner.
    const columns = shared ? Math.max(width, source.width) : width
    const rows = shared ? Math.max(height, source.height) : height
    if (source.width !== columns || source.height !== rows) renderer.setSize(columns, rows, false)
    renderer.setViewport(0, 0, width, height)
    renderer.setScissor(0, 0, width, height)
    renderer.setScissorTest(shared)
    quad.draw(renderer, material, null)
    if (shared) this.#copy(source, width, height)
    this.hasPicture = this.#isFresh = true
    if (this.#isCropped) this.canvas.style.objectFit = ''
    this.#isCropped = false
  }

  /** Has the next picture drawn, whether or not it has changed. */
  invalidate(): void {
    this.#isFresh = false
  }

  /** Crops the picture to a new shape of box, in place of stretching it, until it is next drawn. */
  crop(): void {
    this.canvas.style.objectFit = 'cover'
    this.#isCropped = true
  }

  /** A canvas keeps its first context for life, so this leaves a new canvas in its place. */
  release(): void {
    if (!this.#context) return
    this.#stopListening!()
    releaseContext(this.#context)
    this.#context = undefined
    this.hasPicture = false
    const blank = this.canvas.cloneNode() as HTMLCanvasElement
    this.canvas.replaceWith(blank)
    this.canvas = blank
  }

  get #liveContext(): Context | undefined {
    return this.#context && !isContextLost(this.#context.renderer) ? this.#context : undefined
  }

  #copy(source: HTMLCanvasElement, width: number, height: number): void {
    const { canvas } = this
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    const painter = canvas.getContext('2d')!
    painter.globalCompositeOperation = 'copy'
    painter.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height)
  }

  #acquire(now: number): void {
    const afterLoss = this.#retryAt !== undefined
    if (afterLoss) this.#grace = Math.min(2 * this.#grace, LONGEST_GRACE)
    this.release()
    try {
      const { renderer, shared } = (this.#context = acquireContext(this.canvas))
      this.#stopListening = listen(renderer.domElement, ['webglcontextlost'], () => {
        this.#isFresh = false
        this.hasPicture &&= shared
        this.#onLoss()
      })
      this.#refusal = this.#retryAt = undefined
    } catch (error) {
      this.#refusal = error as Error
      // A GPU that has just been reset will be back. A browser with no WebGL2 won't get it.
      this.#retryAt = afterLoss ? now + this.#grace : Infinity
    }
  }
}

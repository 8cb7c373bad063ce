import type { Vec2 } from '@raymarch-kit/scene'
import type { Material } from 'three'
import { acquireContext, type Context, isLost, releaseContext } from './contexts.ts'

// How long the browser has to restore a lost context before another is made. It doubles each time, because on a page
// with too many contexts each new one evicts another.
const FIRST_GRACE = 500
const LONGEST_GRACE = 16_000

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas')
  canvas.style.cssText = 'display:block;width:100%;height:100%'
  return canvas
}

/** The `<canvas>` on the page, and a context that draws for it. */
export class Screen {
  canvas: HTMLCanvasElement = createCanvas()

  readonly #onLoss: () => void
  #context?: Context
  /** three makes its `properties` afresh for a restored context, so this tells which one the picture came from. */
  #pictureSource?: object
  #refusal?: Error
  #retryAt?: number
  #grace = FIRST_GRACE
  #isCropped = false

  constructor(parent: HTMLElement, onLoss: () => void) {
    this.#onLoss = onLoss
    parent.append(this.canvas)
  }

  /** Whether there is a picture to see. A copy outlives the shared context that it came from. */
  get hasPicture(): boolean {
    return this.#pictureSource !== undefined
  }

  /** The context to draw with, if there is one now. Throws for as long as none can be made. */
  open(now: number): Context | undefined {
    if (this.#context && !isLost(this.#context)) {
      this.#retryAt = undefined
      return this.#context
    }
    if (this.#context) {
      if (!this.#context.shared) this.#pictureSource = undefined
      if (this.#retryAt === undefined) this.#onLoss()
      this.#retryAt ??= now + this.#grace
    }
    if (now >= (this.#retryAt ?? now)) this.#acquire(now)
    if (this.#refusal) throw this.#refusal
    return this.#context && !isLost(this.#context) ? this.#context : undefined
  }

  /** Whether the picture has that size, and came from the context as it is now. */
  isCurrent({ renderer }: Context, [width, height]: Vec2): boolean {
    return this.#pictureSource === renderer.properties && this.canvas.width === width && this.canvas.height === height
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
    // The browser clears a canvas's own buffer each time it shows it.
    renderer.autoClear = shared || material.transparent
    quad.draw(renderer, material, null)
    if (shared) this.#copy(source, width, height)
    this.#pictureSource = renderer.properties
    if (this.#isCropped) this.canvas.style.objectFit = ''
    this.#isCropped = false
  }

  /** Crops the picture to a new shape of box, in place of stretching it, until it is next drawn. */
  crop(): void {
    this.canvas.style.objectFit = 'cover'
    this.#isCropped = true
  }

  dispose(): void {
    if (this.#context) releaseContext(this.#context)
    this.#context = this.#pictureSource = undefined
    this.canvas.remove()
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
    if (this.#context) this.#startAfresh()
    try {
      this.#context = acquireContext(this.canvas)
      this.#refusal = this.#retryAt = undefined
    } catch (error) {
      this.#refusal = error as Error
      // A GPU that has just been reset will be back. A browser with no WebGL2 won't get it.
      this.#retryAt = afterLoss ? now + this.#grace : Infinity
    }
  }

  /** A canvas keeps its first context for life, so a new context needs a new canvas. */
  #startAfresh(): void {
    const canvas = createCanvas()
    this.canvas.after(canvas)
    this.dispose()
    this.canvas = canvas
  }
}

// One export's context, its pauses, its progress and its clearing up.
import { nextTask } from '@raymarch-kit/field'
import { Fence, isContextLost, patientRenderers, type Quad } from '@raymarch-kit/gpu'
import { createContext, releaseContext } from '@raymarch-kit/runtime'
import type { WebGLRenderer } from 'three'
import type { ExportOptions } from './options.ts'
import type { Progress } from './progress.ts'

/** The milliseconds for which a loop may keep the page waiting. */
const LONGEST_TURN = 12

/** Settles as `promise` does, unless the signal comes first. */
function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason as Error)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

/** Settles when every job so far has ended. */
let queue: Promise<unknown> | undefined

export class Job {
  readonly #options: ExportOptions
  readonly #cleanUps: (() => unknown)[] = []
  #context?: { renderer: WebGLRenderer; quad: Quad }
  #turnStart = performance.now()
  #done = -1

  /** Jobs take turns, since each needs a context, and a page with too many loses those of its canvases. */
  static async run<Result>(options: ExportOptions, work: (job: Job) => Promise<Result>): Promise<Result> {
    const earlier = Promise.resolve(queue)
    const result = unlessAborted(earlier, options.signal).then(() => new Job(options).#perform(work))
    queue = Promise.allSettled([earlier, result]).then(() => {})
    return result
  }

  constructor(options: ExportOptions) {
    this.#options = options
  }

  /** A context of the job's own, so that nothing that it does reaches a canvas. */
  get context(): { renderer: WebGLRenderer; quad: Quad } {
    if (this.#context) return this.#context
    // Like the shared one, it is on no page, and leaves the canvases their allowance of contexts.
    const context = createContext(document.createElement('canvas'), true)
    this.#cleanUps.unshift(() => releaseContext(context))
    patientRenderers.add(context.renderer)
    return (this.#context = context)
  }

  /** Has `cleanUp` run when the job ends, however it does. The last that was given runs first. */
  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp)
  }

  readonly progress: Progress = (done) => {
    if (done > this.#done) this.#options.onProgress?.((this.#done = done))
  }

  /** Waits for something that may take long, and can't be cancelled itself. */
  waitFor<Result>(promise: Promise<Result>): Promise<Result> {
    return unlessAborted(promise, this.#options.signal)
  }

  /** Lets the page have a turn, if it has waited long enough. Throws if the job can't go on. */
  readonly breathe = async (): Promise<void> => {
    if (performance.now() - this.#turnStart > LONGEST_TURN) await this.#yield()
  }

  /** Waits a moment, before asking again whether something is ready. Throws if the job can't go on. */
  async pause(): Promise<void> {
    // A hidden tab's timers are held back for a second or more.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve, 1))
    await this.#yield()
  }

  /** Waits, without blocking the page, until the GPU has done all that it was given. */
  async finishDrawing(): Promise<void> {
    const fence = new Fence(this.context.renderer)
    do await this.pause()
    while (!fence.isPassed)
    fence.dispose()
  }

  async #yield(): Promise<void> {
    await nextTask()
    this.#turnStart = performance.now()
    this.#options.signal?.throwIfAborted()
    if (this.#context && isContextLost(this.#context.renderer))
      throw new Error('The export was cut short, since the browser took its WebGL context away. Try a smaller size.')
  }

  async #perform<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
    try {
      this.progress(0)
      const result = await work(this)
      await this.#yield()
      this.progress(1)
      return result
    } finally {
      for (const cleanUp of this.#cleanUps.toReversed()) await cleanUp()
    }
  }
}

// Long work on the main thread, in slices that leave the page free to draw and to take input.

/** Work that yields wherever it may be interrupted, at least every few milliseconds. */
export type Work<Result = void> = Generator<void, Result, void>

const SLICE_MILLISECONDS = 12

/** Unlike a timer, a message isn't delayed, even in a tab that is hidden. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

/** The same for work that also waits for other things, and so is an async function. */
export class Breaks {
  #last = performance.now()

  /** Lets the page have a turn, if it is time. */
  async take(): Promise<void> {
    if (performance.now() < this.#last + SLICE_MILLISECONDS) return
    await nextTask()
    this.#last = performance.now()
  }
}

/** The end of the job that was queued last. Jobs take turns, so that only one holds its working memory. */
let lastJob: Promise<unknown> | undefined

/** Work that can be put aside, and taken up again. */
export class Job<Result> {
  #work?: Work<Result>
  #outcome?: () => Result
  #isWanted = false
  #isQueued = false

  constructor(work: Work<Result>) {
    this.#work = work
  }

  /** Keeps it going. Gives its result once it has one, or throws what it threw. */
  poll(): Result | undefined {
    if (this.#outcome) return this.#outcome()
    this.#isWanted = true
    if (!this.#isQueued) lastJob = this.#runAfter(lastJob)
    return undefined
  }

  pause(): void {
    this.#isWanted = false
  }

  async #runAfter(earlier: Promise<unknown> | undefined): Promise<void> {
    this.#isQueued = true
    await earlier
    for (await nextTask(); this.#isWanted && !this.#outcome; await nextTask()) this.#runSlice()
    this.#isQueued = false
  }

  #runSlice(): void {
    const end = performance.now() + SLICE_MILLISECONDS
    try {
      let step = this.#work!.next()
      while (!step.done && performance.now() < end) step = this.#work!.next()
      const { done, value } = step
      if (done) this.#outcome = () => value
    } catch (failure) {
      this.#outcome = () => {
        throw failure
      }
    }
    if (this.#outcome) this.#work = undefined
  }
}

/** Does work that is known to be short, without a break. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
  }
}

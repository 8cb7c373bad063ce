import { asError, type LazyModule, NotFetchedError, type Problems } from '@raymarch-kit/scene'

/** In milliseconds. The wait doubles with each failed attempt. */
const RETRY = { first: 1000, longest: 30_000 }

/** Fetches the modules that its owner lacks, side by side. A failure is a problem until a later attempt succeeds. */
export class Fetcher {
  readonly #problems: Problems
  readonly #onSettled: () => void
  #missing: readonly LazyModule[] = []
  #attempt?: Promise<Error | undefined>
  #retry?: ReturnType<typeof setTimeout>
  #retryDelay = RETRY.first

  /** `onSettled` is called after each attempt, whether or not it succeeded. */
  constructor(problems: Problems, onSettled: () => void) {
    this.#problems = problems
    this.#onSettled = onSettled
  }

  get isFetching(): boolean {
    return this.#attempt !== undefined
  }

  /** Says whether all of `modules` are there, and fetches those that aren't. It gives up on any others. */
  require(modules: readonly LazyModule[]): boolean {
    const missing = modules.filter(({ isLoaded }) => !isLoaded)
    const isSame = missing.length === this.#missing.length && missing.every((each) => this.#missing.includes(each))
    this.#missing = missing
    if (!isSame || missing.length === 0) this.#start()
    return missing.length === 0
  }

  /** Runs `work`. If that stops for want of a module, it fetches the module and returns nothing. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof NotFetchedError)) throw error
      this.require([error.module])
      return undefined
    }
  }

  /** Waits for what is missing, with no pause before a retry. Returns why it couldn't be fetched. */
  async finish(): Promise<Error | undefined> {
    if (!this.#attempt) this.#start()
    let failure: Error | undefined
    while (this.#attempt) failure = await this.#attempt
    return failure
  }

  /** Retries no more, until it is next asked for something. Returns whether anything was missing. */
  stop(): boolean {
    const wasMissing = this.#missing.length > 0
    clearTimeout(this.#retry)
    this.#missing = []
    this.#attempt = undefined
    return wasMissing
  }

  #start(): void {
    clearTimeout(this.#retry)
    this.#attempt = undefined
    if (this.#missing.length === 0) return this.#problems.set(this, undefined)
    const attempt = Promise.all(this.#missing.map((module) => module.load()))
      .then(() => undefined, asError)
      .then((failure) => {
        if (attempt === this.#attempt) this.#settle(failure)
        return failure
      })
    this.#attempt = attempt
  }

  #settle(failure: Error | undefined): void {
    this.#attempt = undefined
    if (failure) this.#retry = setTimeout(() => this.#start(), this.#retryDelay)
    this.#retryDelay = failure ? Math.min(2 * this.#retryDelay, RETRY.longest) : RETRY.first
    this.#problems.set(this, failure)
    this.#onSettled()
  }
}

import { asError, ValueError } from './errors.ts'

/** A function that stays wrong is one mistake, whatever it gives on each frame. Any other is known by its message. */
const identityOf = (error: Error): string =>
  error instanceof ValueError && error.mayPass ? error.message.split(', got ')[0] : error.message

/**
 * The errors that stand now, one at most for each origin. Each is reported when it arises, and not again until it has
 * been put right.
 */
export class Problems {
  readonly #standing = new Map<string | object, Error>()
  readonly #report: (error: Error) => void

  constructor(report: (error: Error) => void) {
    this.#report = report
  }

  /** The newest, since an older one may only be waiting for it to be fixed before it is looked at again. */
  get latest(): Error | undefined {
    return this.#standing.size > 0 ? [...this.#standing.values()].at(-1) : undefined
  }

  /** Takes `error`, or that there is none, as the state of `origin`. */
  set(origin: string | object, error: Error | undefined): void {
    const before = this.#standing.get(origin)
    if (before && error && identityOf(before) === identityOf(error)) return
    this.#standing.delete(origin)
    if (!error) return
    this.#standing.set(origin, error)
    this.#report(error)
  }

  /** Runs `work`, and takes what it throws, or that it doesn't, as the state of `origin`. */
  attempt<Result>(origin: string, work: () => Result): Result | undefined {
    try {
      const result = work()
      this.set(origin, undefined)
      return result
    } catch (thrown) {
      this.set(origin, asError(thrown))
      return undefined
    }
  }
}

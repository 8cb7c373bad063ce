import { asError, mistakeOf } from '@raymarch-kit/scene'

/** Where a problem comes from. Each place has one at most. */
export type Origin = 'props' | 'children' | 'uniforms' | 'material' | 'frame'

/** The errors that stand now. Each is reported when it arises, and not again until it has been put right. */
export class Problems {
  readonly #standing = new Map<Origin, Error>()
  readonly #report: (error: Error) => void

  constructor(report: (error: Error) => void) {
    this.#report = report
  }

  get first(): Error | undefined {
    return this.#standing.values().next().value
  }

  /** For an error that its owner has reported already. */
  keep(origin: Origin, error: Error | undefined): void {
    if (error) this.#standing.set(origin, error)
    else this.#standing.delete(origin)
  }

  /** Runs `work`, and takes what it throws, or that it doesn't, as the state of `origin`. */
  attempt<Result>(origin: Origin, work: () => Result): Result | undefined {
    try {
      const result = work()
      this.#standing.delete(origin)
      return result
    } catch (thrown) {
      const error = asError(thrown)
      const before = this.#standing.get(origin)
      if (before && mistakeOf(before) === mistakeOf(error)) return undefined
      this.#standing.set(origin, error)
      this.#report(error)
      return undefined
    }
  }
}

/** Tells the user later, so that a handler which throws or unmounts the scene does so outside a frame. */
export function reportLater(error: Error, onError: (error: Error) => void = console.error): void {
  queueMicrotask(() => onError(error))
}

// All times in this folder are in milliseconds.

/** The gap between frames that counts as smooth on any display. */
export const SMOOTH_GAP = 1000 / 60
/** A mean gap up to this many times its target keeps up fully. */
export const KEEPING_UP = 1.05
/** A mean gap above this many times its target is worth acting on. */
export const TOO_SLOW = 1.2

/** Averages the gaps between frames over a short span. The longest is left out: one hitch is not load. */
export class FrameTimes {
  readonly #span: number
  #count = 0
  #total = 0
  #longest = 0

  constructor(span: number) {
    this.#span = span
  }

  /** Returns the mean, and starts afresh, once it has enough. */
  add(gap: number): number | undefined {
    this.#total += gap
    this.#longest = Math.max(this.#longest, gap)
    const others = this.#count++
    const span = this.#total - this.#longest
    if (span < this.#span) return undefined
    this.clear()
    return span / others
  }

  clear(): void {
    this.#count = this.#total = this.#longest = 0
  }
}

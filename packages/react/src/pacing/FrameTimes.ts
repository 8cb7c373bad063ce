const SHORTEST_SPAN = 300

/** Averages the gaps between frames over a short span. The longest is left out: one hitch is not load. */
export class FrameTimes {
  #count = 0
  #total = 0
  #longest = 0

  /** Returns the mean, and starts afresh, once it has enough. */
  add(gap: number): number | undefined {
    this.#total += gap
    this.#longest = Math.max(this.#longest, gap)
    const others = this.#count++
    const span = this.#total - this.#longest
    if (span < SHORTEST_SPAN) return undefined
    this.clear()
    return span / others
  }

  clear(): void {
    this.#count = this.#total = this.#longest = 0
  }
}

// Browsers round a frame's timestamp by up to a millisecond.
const TIMESTAMP_ERROR = 1.5

/** Picks every nth refresh of the display, the smallest n that keeps to `maxFps`, so that all gaps are equal. */
export class Pacer {
  #lastDue = -Infinity

  isDue(now: number, maxFps = Infinity): boolean {
    if (now - this.#lastDue < 1000 / maxFps - TIMESTAMP_ERROR) return false
    this.#lastDue = now
    return true
  }
}

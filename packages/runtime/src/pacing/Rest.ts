const QUIET_FRAMES = 3
const QUIET_TIME = 200

/** Tells a picture in motion from one at rest. A single change, such as a click makes, isn't motion. */
export class Rest {
  resting = true
  /** Whether a whole frame has passed at rest with nothing drawn, and a change now would not count as motion. */
  isSettled = false
  #lastChange = -Infinity
  #quietFrames = Infinity

  note(now: number, changed: boolean): void {
    const wasQuiet = this.#quietFrames >= QUIET_FRAMES && now - this.#lastChange >= QUIET_TIME
    this.isSettled = this.resting && wasQuiet && !changed
    if (changed || wasQuiet) this.resting = wasQuiet
    if (changed) this.#lastChange = now
    this.#quietFrames = changed ? 0 : this.#quietFrames + 1
  }

  noteDraw(): void {
    this.isSettled = false
  }
}

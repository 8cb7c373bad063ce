/** The seconds that springs go by where no canvas gives them: `uTime` once the user has moved it, and until then real ones. */
export class SpringClock {
  #firstTime?: number
  #isDriven = false
  /** The last real time that it gave. */
  #seconds = 0

  read(time: number): number {
    this.#isDriven ||= time !== (this.#firstTime ??= time)
    if (this.#isDriven) return this.#seconds + time - this.#firstTime!
    return (this.#seconds = performance.now() / 1000)
  }
}

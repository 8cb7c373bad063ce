const FIRST_DELTA = 1 / 60
const LONGEST_STEP_BACK = 1

/** Counts frames as the site does, but only when the time moves. */
export class FrameCounter {
  time = NaN
  frame = 0
  delta = FIRST_DELTA
  /** When this frame began, in milliseconds since 1970. */
  wallTime = 0

  restart(): void {
    this.time = NaN
  }

  /** Says whether this is a new frame. */
  advance(time: number): boolean {
    if (time === this.time) return false
    const isFirst = Number.isNaN(this.time)
    this.frame = isFirst ? 0 : this.frame + 1
    // A clock that is wound back would make one enormous step.
    if (isFirst) this.delta = FIRST_DELTA
    else if (time > this.time - LONGEST_STEP_BACK) this.delta = Math.abs(time - this.time)
    this.time = time
    this.wallTime = Date.now()
    return true
  }
}

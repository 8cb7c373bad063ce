// A longer gap between frames is a stall, such as a dialog or a sleeping laptop, and not time to make up for.
const LONGEST_STEP = 1000

// A shader's 32-bit time has steps of 0.5 ms below 8,192 s and of 8 ms after a day, so the clock is folded back before
// then. The fold is both a round number and 1,130 turns of 2π, which hides it from most waves and loops.
const FOLD_AT = 8100
const FOLD_BY = 7100

export interface ClockSettings {
  time?: number
  speed?: number
  paused?: boolean
}

export function isClockRunning({ time, speed, paused }: ClockSettings, isStill: boolean): boolean {
  return time === undefined && !paused && !isStill && speed !== 0
}

export class Clock {
  /** In seconds. */
  time = 0
  /** `time`, kept small enough for a shader to move smoothly. */
  foldedTime = 0
  #lastTick?: number

  tick(now: number, settings: ClockSettings, isStill: boolean, longestStep = LONGEST_STEP): void {
    const { time, speed = 1 } = settings
    const elapsed = Math.min(now - (this.#lastTick ?? now), longestStep) / 1000
    this.#lastTick = now
    if (time !== undefined) {
      this.time = this.foldedTime = time
    } else if (isClockRunning(settings, isStill)) {
      this.time += speed * elapsed
      const excess = Math.abs(this.time) - FOLD_AT
      this.foldedTime = excess < 0 ? this.time : Math.sign(this.time) * (FOLD_AT - FOLD_BY + (excess % FOLD_BY))
    }
  }

  /** The time until the next tick doesn't count. */
  stop(): void {
    this.#lastTick = undefined
  }
}

import { FrameTimes, SMOOTH_GAP, TOO_SLOW } from './FrameTimes.ts'
import type { Governor } from './Governor.ts'

/** Enough for the GPU to finish the frames that it has queued. */
const MOST_IDLE_FRAMES = 5
/** So many gaps after a change still show what was drawn before it. */
export const QUEUED_FRAMES = 2
const SPAN = 150

/** Measures the gap between frames while only some canvases draw, or none. */
export class Probe {
  readonly drawing: readonly Governor[]
  readonly #times = new FrameTimes(SPAN)
  #frames = 0
  #shortest = Infinity

  constructor(drawing: readonly Governor[]) {
    this.drawing = drawing
  }

  /** Returns the result once it is known. */
  add(gap: number): number | undefined {
    this.#frames++
    if (this.drawing.length > 0) return this.#frames > QUEUED_FRAMES ? this.#times.add(gap) : undefined
    this.#shortest = Math.min(this.#shortest, gap)
    return this.#frames === MOST_IDLE_FRAMES || gap <= TOO_SLOW * SMOOTH_GAP ? this.#shortest : undefined
  }
}

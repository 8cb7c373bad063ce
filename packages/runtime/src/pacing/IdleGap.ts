import { SMOOTH_GAP, TOO_SLOW } from './FrameTimes.ts'

const FIRST_CHECK = 2000
const LONGEST_BETWEEN_CHECKS = 10_000
/** A skipped draw shows in the gaps once the frames queued before it are done. */
const CHECKED_FRAMES = 3
/** Halfway between one refresh of the display and two. */
const CLEARLY_SHORTER = 1.5

/**
 * The gap between frames when no canvas draws, which the display and the page's own work decide. While that gap is long it
 * can hide a slow scene, so now and then one draw is skipped, to see whether a quick frame follows.
 */
export class IdleGap {
  value = SMOOTH_GAP
  /** Whether no canvas may draw in this frame. */
  skipsFrame = false

  #sinceCheck = 0
  #betweenChecks = FIRST_CHECK
  #framesToCheck = 0

  set(measured: number): void {
    this.value = Math.max(SMOOTH_GAP, measured)
    this.#sinceCheck = this.#framesToCheck = 0
    this.#betweenChecks = FIRST_CHECK
  }

  noteGap(gap: number): void {
    if (this.#framesToCheck-- > 0 && CLEARLY_SHORTER * gap < this.value) this.set(SMOOTH_GAP)
    this.#sinceCheck += gap
    this.skipsFrame = this.value > CLEARLY_SHORTER * SMOOTH_GAP && this.#sinceCheck > this.#betweenChecks
    if (!this.skipsFrame) return
    this.#sinceCheck = 0
    this.#framesToCheck = CHECKED_FRAMES
    this.#betweenChecks = Math.min(2 * this.#betweenChecks, LONGEST_BETWEEN_CHECKS)
  }

  /** Frames that are quicker with drawing than they were without it show that the measurement is out of date. */
  noteMean(meanGap: number): void {
    if (TOO_SLOW * meanGap < this.value) this.set(SMOOTH_GAP)
  }
}

import { findCulprits, type Search } from './find-culprits.ts'
import { FrameTimes, SMOOTH_GAP, TOO_SLOW } from './FrameTimes.ts'
import type { Governor } from './Governor.ts'
import { IdleGap } from './IdleGap.ts'
import { Probe, QUEUED_FRAMES } from './Probe.ts'

const SPAN = 300
const FIRST_BACK_OFF = 1000
const LONGEST_BACK_OFF = 60_000
/** Frames this many times slower than at the last search have a new cause, which doesn't wait for the back-off. */
const NEW_LOAD = 2

/** Watches the gaps between one window's frames, finds the canvases that make them long, and tells their governors. */
export class LoadMonitor {
  readonly #times = new FrameTimes(SPAN)
  readonly #idleGap = new IdleGap()
  /** Those that drew in this span and in the one before: a draw's cost shows a few frames late. */
  #drawn = new Set<Governor>()
  #drawnBefore = new Set<Governor>()
  #steppedUp: Governor[] = []
  #lowered: Governor[] = []

  #search?: Search
  #probe?: Probe
  /** Between two probes every canvas draws for a span, so that none stands still for long. */
  #nextProbe?: Probe
  #probeWait = 0
  #staleGaps = 0
  #searchedGap = 0
  #searchWait = 0
  #backOff = FIRST_BACK_OFF

  /** During a probe, whether that canvas must draw or must not. Otherwise undefined. */
  orderFor(governor: Governor): boolean | undefined {
    if (this.#probe) return this.#probe.drawing.includes(governor)
    return this.#idleGap.skipsFrame && governor.workload.isAdjustable ? false : undefined
  }

  noteDraw(governor: Governor): void {
    this.#drawn.add(governor)
  }

  /** Takes the gap since the last frame, and the governors of the canvases that are awake. */
  observe(gap: number, awake: readonly Governor[]): void {
    const adjustable = awake.filter(({ workload }) => workload.isAdjustable)
    if (adjustable.length === 0) return this.interrupt()
    for (const governor of adjustable) governor.wait -= gap
    this.#searchWait -= gap
    if (this.#probe) return this.#continueProbe(this.#probe.add(gap))
    if (this.#search) {
      this.#probeWait -= gap
      if (this.#probeWait <= 0) this.#probe = this.#nextProbe
      return
    }
    this.#idleGap.noteGap(gap)

    if (this.#staleGaps-- > 0) return
    const meanGap = this.#times.add(gap)
    if (meanGap === undefined) return
    const suspects = [...new Set([...this.#drawnBefore, ...this.#drawn])]
    this.#drawnBefore = this.#drawn
    this.#drawn = new Set()
    this.#judge(meanGap, adjustable, suspects)
  }

  /** Nothing is moving, so the frames from here on say nothing about load. */
  interrupt(): void {
    this.#times.clear()
    this.#drawn.clear()
    this.#drawnBefore.clear()
    this.#steppedUp = []
    this.#lowered = []
    this.#search = this.#probe = undefined
    this.#idleGap.skipsFrame = false
  }

  #judge(meanGap: number, adjustable: Governor[], suspects: Governor[]): void {
    this.#idleGap.noteMean(meanGap)
    for (const suspect of suspects) if (TOO_SLOW * meanGap < suspect.acceptedGap) suspect.acceptedGap = 0
    const askedGap = Math.min(...adjustable.map(({ workload }) => workload.askedGap))
    const targetFor = (governor?: Governor): number =>
      Math.max(this.#idleGap.value, askedGap, ...suspects.map((other) => (other === governor ? 0 : other.acceptedGap)))

    const stepsStay = this.#steppedUp.splice(0).map((governor) => governor.judgeStep(meanGap, targetFor(governor)))
    if (stepsStay.includes(false)) return
    if (meanGap <= TOO_SLOW * SMOOTH_GAP) this.#backOff = FIRST_BACK_OFF

    const isSlow = meanGap > TOO_SLOW * targetFor() && !(suspects.length === 1 && suspects[0].tolerates(meanGap))
    // A GPU's queue hides part of a cost at first, so a canvas that was just lowered may need a little more.
    for (const governor of this.#lowered.splice(0)) if (!isSlow) governor.lower(meanGap, targetFor(), 1)
    if (isSlow && (this.#searchWait <= 0 || meanGap > NEW_LOAD * this.#searchedGap)) {
      this.#idleGap.skipsFrame = false
      this.#search = this.#findCause(meanGap, askedGap, suspects)
      this.#probe = new Probe(this.#search.next().value!)
      return
    }
    for (const governor of adjustable) {
      // A step that may well fail is taken alone, so that it can't undo another canvas's.
      if (governor.isNearLimit && this.#steppedUp.length > 0) continue
      if (!governor.tryStepUp(meanGap, targetFor(governor))) continue
      this.#steppedUp.push(governor)
      if (governor.isNearLimit) return
    }
  }

  #continueProbe(result: number | undefined): void {
    if (result === undefined) return
    const next = this.#search!.next(result)
    if (next.done) this.#search = undefined
    else this.#nextProbe = new Probe(next.value)
    this.#probe = undefined
    this.#probeWait = SPAN
    this.#staleGaps = QUEUED_FRAMES
  }

  *#findCause(slowGap: number, askedGap: number, suspects: Governor[]): Search {
    this.#searchedGap = slowGap
    this.#idleGap.set(yield [])
    const target = Math.max(this.#idleGap.value, askedGap)
    const blamed: Governor[] = []
    const blame = (culprits: readonly Governor[], gap: number): void => {
      const cost = gap / culprits.length
      const sharers = Math.min(suspects.length, Math.max(culprits.length, slowGap / cost))
      this.#lowered.push(...culprits.filter((culprit) => culprit.lower(cost, target, sharers)))
      blamed.push(...culprits)
    }
    if (suspects.length > 0 && slowGap > TOO_SLOW * target) {
      // The mean gap understates the cost of a canvas that skips frames, and a probe draws on every one.
      const skipsFrames = suspects.length === 1 && suspects[0].interval > 0
      yield* findCulprits(suspects, skipsFrames ? yield suspects : slowGap, target, blame)
    }

    const hasHelped = this.#lowered.length > 0
    for (const culprit of blamed) culprit.acceptedGap = hasHelped ? 0 : slowGap
    this.#searchWait = hasHelped ? 0 : this.#backOff
    this.#backOff = hasHelped ? FIRST_BACK_OFF : Math.min(2 * this.#backOff, LONGEST_BACK_OFF)
  }
}

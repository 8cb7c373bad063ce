import { KEEPING_UP, SMOOTH_GAP, TOO_SLOW } from './FrameTimes.ts'
import { FRAME_BUDGET } from './PixelLimit.ts'

// Below this scale, blur is worse than 30 frames a second.
const SOFT_SCALE = 0.5
const TOLERABLE_GAP = 1000 / 30
const LOWEST_SCALE = 0.25
const HOPELESS_GAP = 100
/** A canvas whose frame rate is lowered leaves a third of the time to the page. */
const INTERVAL_PER_COST = 1.5

const HEADROOM = 0.95
const STEP_UP = 1.15
const FIRST_BACK_OFF = 2000
const BACK_OFF_FACTOR = 4
const LONGEST_BACK_OFF = 300_000

/** What a governor needs to know of its canvas. */
export interface Workload {
  /** Whether it is moving at an automatic resolution, so that its quality can be changed. */
  readonly isAdjustable: boolean
  readonly hasFeedback: boolean
  /** The gap between draws that its `maxFps` asks for. */
  readonly askedGap: number
}

interface Quality {
  scale: number
  interval: number
}

/** One canvas's quality while it moves. The window's `LoadMonitor` says when to lower it, and when to try a step up. */
export class Governor {
  /** Of the width and the height. */
  scale = 1
  /** The least time between draws, for a canvas that can't be made smaller. */
  interval = 0
  /** Set when even the lowest scale is too slow to move at: the scale of the still to show instead. */
  stillScale?: number
  /** Whether it has made frames slow with no other canvas drawing. */
  isHeavy = false
  /** A slow gap that this canvas is known to cause, and can do nothing about. */
  acceptedGap = 0
  /** The time until the next step up may be tried. */
  wait = 0

  readonly #describe: () => Workload
  #beforeStep?: Quality
  #failedScale = Infinity
  #backOff = FIRST_BACK_OFF

  constructor(describe: () => Workload) {
    this.#describe = describe
  }

  get workload(): Workload {
    return this.#describe()
  }

  /** Whether it has been too slow lately, so that its next step up may well fail. */
  get isNearLimit(): boolean {
    return this.#backOff > FIRST_BACK_OFF
  }

  /** Whether it would keep its quality even if it alone caused that gap. */
  tolerates(gap: number): boolean {
    if (this.scale === LOWEST_SCALE) return gap <= HOPELESS_GAP
    return this.scale <= SOFT_SCALE && gap <= TOO_SLOW * TOLERABLE_GAP
  }

  /** Makes a frame that takes `cost` fit into `target`, which `sharers` canvases divide. Returns whether anything changed. */
  lower(cost: number, target: number, sharers: number): boolean {
    const { isAdjustable, hasFeedback, askedGap } = this.workload
    const total = cost * sharers
    const aim = Math.max(target, askedGap)
    if (!isAdjustable || total <= KEEPING_UP * aim || this.tolerates(total)) return false

    // A frame's cost goes with its pixels, so with the square of the scale.
    const scaleFor = (time: number): number => this.scale * Math.sqrt(time / total) * HEADROOM
    if (!hasFeedback && this.scale > LOWEST_SCALE) {
      const scale = Math.max(LOWEST_SCALE, scaleFor(aim), Math.min(SOFT_SCALE, scaleFor(TOLERABLE_GAP)))
      this.#stepDown({ scale, interval: 0 })
    } else if (!hasFeedback && cost - aim > HOPELESS_GAP - SMOOTH_GAP) {
      this.stillScale = Math.min(1, Math.max(LOWEST_SCALE, scaleFor(FRAME_BUDGET * sharers)))
    } else if (INTERVAL_PER_COST * total > TOO_SLOW * this.interval) {
      this.#stepDown({ scale: this.scale, interval: INTERVAL_PER_COST * total })
    } else {
      return false
    }
    return true
  }

  /** Takes a step up if one is due and frames keep up. Returns whether it did; `judgeStep` must then follow. */
  tryStepUp(gap: number, target: number): boolean {
    const isSoft = this.scale < SOFT_SCALE
    const isLowered = this.scale < 1 || this.interval > 0
    if (!isLowered || this.wait > 0 || gap > KEEPING_UP * Math.max(target, isSoft ? TOLERABLE_GAP : 0)) return false
    this.#beforeStep = { scale: this.scale, interval: this.interval }
    if (this.interval > 0) this.interval = this.interval > TOLERABLE_GAP ? this.interval / STEP_UP ** 2 : 0
    else this.scale = Math.min(isSoft ? SOFT_SCALE : 1, this.scale * STEP_UP)
    return true
  }

  /** Undoes the last step up unless frames keep up fully, or it would sit at the edge of too slow. Returns whether it stays. */
  judgeStep(gap: number, target: number): boolean {
    const before = this.#beforeStep
    this.#beforeStep = undefined
    if (before && gap > KEEPING_UP * Math.max(target, this.scale > SOFT_SCALE ? 0 : TOLERABLE_GAP)) {
      this.#stepDown(before)
      return false
    }
    // Well above where it last failed, the load itself must have changed.
    if (this.scale > STEP_UP * this.#failedScale) this.#backOff = FIRST_BACK_OFF
    if (this.scale === 1 && this.interval === 0) this.isHeavy = false
    return true
  }

  /** Lets a frozen canvas move again. */
  retry(): void {
    this.stillScale = undefined
    this.resetBackOff()
  }

  /** The load may have dropped, so a step up is worth trying soon. */
  resetBackOff(): void {
    this.#backOff = FIRST_BACK_OFF
    this.wait = Math.min(this.wait, FIRST_BACK_OFF)
  }

  /** Each step down waits longer before the next step up, so the quality doesn't swing. */
  #stepDown({ scale, interval }: Quality): void {
    this.#failedScale = this.scale
    this.wait = this.#backOff
    this.#backOff = Math.min(BACK_OFF_FACTOR * this.#backOff, LONGEST_BACK_OFF)
    this.scale = scale
    this.interval = interval
  }
}

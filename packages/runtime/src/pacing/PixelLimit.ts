import type { Fence } from '@raymarch-kit/gpu'

/** The longest that a frame should take: half the time after which Windows resets the GPU. */
export const FRAME_BUDGET = 1000

const FIRST_PIXELS = 400_000
const FEWEST_PIXELS = 1024
const MOST_GROWTH = 4
/** A smaller change in the number of pixels isn't worth another slow frame. */
const LEAST_CHANGE = 1.5
const QUICK_GAP = 100
/** Longer than a probe, during which frames are quick only because a heavy canvas is held back. */
const QUICK_TIME = 500

export type DrawFence = Pick<Fence, 'isPassed' | 'dispose'>

/** The most pixels that are safe to draw at once. It starts small, and follows the time that the GPU took for the last size. */
export class PixelLimit {
  pixels = FIRST_PIXELS

  /** So many are drawn without a measurement. */
  #firstPixels = FIRST_PIXELS
  #drawnPixels = 0
  #timedPixels = 0
  #timing?: { fence: DrawFence; pixels: number; elapsed: number }
  /** A busy page or another canvas may be why a frame finished late, so a slow one is timed again once frames are quick. */
  #slowTimings = 0
  #quickTime = 0

  get isTiming(): boolean {
    return this.#timing !== undefined
  }

  /** Whether another draw at the same size would not raise the limit. */
  get isFinal(): boolean {
    return !this.#timing && this.#timedPixels === this.#drawnPixels && this.#slowTimings !== 1
  }

  /** Whether the next draw would be timed, even at the same size. */
  get wantsTiming(): boolean {
    if (this.#timing) return false
    return this.#timedPixels !== this.#drawnPixels || (this.#slowTimings === 1 && this.#quickTime >= QUICK_TIME)
  }

  noteDraw(pixels: number, wantedPixels: number, createFence: () => DrawFence): void {
    this.#drawnPixels = pixels
    if (wantedPixels > this.#firstPixels && this.wantsTiming)
      this.#timing = { fence: createFence(), pixels, elapsed: 0 }
  }

  tick(gap: number): void {
    this.#quickTime = gap < QUICK_GAP ? this.#quickTime + gap : 0
    const timing = this.#timing
    if (!timing) return
    timing.elapsed += gap
    if (!timing.fence.isPassed) return
    this.cancelTiming()

    const growth = Math.min(MOST_GROWTH, FRAME_BUDGET / timing.elapsed)
    const isSlow = growth < LEAST_CHANGE
    const staysAsItIs = isSlow && growth > 1 / LEAST_CHANGE
    if (!staysAsItIs) this.pixels = Math.max(this.#firstPixels, growth * timing.pixels)
    else if (this.pixels > LEAST_CHANGE * timing.pixels) this.pixels = Math.max(this.#firstPixels, timing.pixels)
    this.#slowTimings = isSlow ? this.#slowTimings + 1 : 0
    this.#timedPixels = timing.pixels
    this.#quickTime = 0
  }

  cancelTiming(): void {
    this.#timing?.fence.dispose()
    this.#timing = undefined
  }

  /** What was measured no longer holds. */
  reset(): void {
    this.cancelTiming()
    this.pixels = this.#firstPixels
    this.#timedPixels = this.#slowTimings = 0
  }

  /** The last frame may be what lost the context. */
  restartSmaller(): void {
    const lostPixels = Math.min(this.#firstPixels, this.#drawnPixels || Infinity)
    this.#firstPixels = Math.max(FEWEST_PIXELS, lostPixels / MOST_GROWTH)
    this.reset()
  }
}

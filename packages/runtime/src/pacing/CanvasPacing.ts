import type { Vec2 } from '@raymarch-kit/scene'
import { ALLOWANCES, bufferSize } from './buffer-size.ts'
import { FrameLoop, type FrameSource, type LoopMember } from './FrameLoop.ts'
import { Governor, type Workload } from './Governor.ts'
import { Pacer } from './Pacer.ts'
import { type DrawFence, PixelLimit } from './PixelLimit.ts'
import { Rest } from './Rest.ts'

/** A ratio that comes from measuring a transformed box wavers, which must not resize a material's buffers. */
const RATIO_NOISE = 0.01

export interface PacingSettings {
  resolution?: number | 'auto'
  maxFps?: number
  /** Whether the material's picture builds on earlier frames. */
  hasFeedback?: boolean
}

export interface SizeRequest {
  /** In CSS pixels. */
  box: Vec2
  /** Screen pixels for each CSS pixel, with any zoom. */
  pixelRatio: number
  /** The longest side that the GPU can draw. */
  longestSide: number
  /** Whether the frame is to be saved as an image. */
  isCapture?: boolean
}

const area = ([width, height]: Vec2): number => width * height

/**
 * Decides when one canvas draws, and at what size. In a frame that is due, the canvas asks for `sizeFor`, calls `noteChange`,
 * and calls `noteDraw` if it draws: for a change, for a new size, or because of `needsRedraw`.
 */
export class CanvasPacing {
  settings: PacingSettings = {}

  readonly #loop: FrameLoop
  readonly #member: LoopMember & { governor: Governor }
  readonly #pacer = new Pacer()
  readonly #limit = new PixelLimit()
  readonly #rest = new Rest()
  #now = 0
  #hasPicture = false
  #pixelRatio = 0
  #feedbackScale = 1
  /** What `sizeFor` last gave, and what it would have given with no limit. */
  #pixels = 0
  #wantedPixels = 0
  #drawnPixels = 0

  /** `onFrame` is called on each of the window's frames while awake. Unless `isDue`, the canvas only lets its clock run. */
  constructor(view: FrameSource, onFrame: (now: number, isDue: boolean) => void) {
    this.#loop = FrameLoop.of(view)
    this.#member = {
      governor: this.#createGovernor(),
      limit: this.#limit,
      tick: (now, gap) => onFrame(now, this.#advance(now, gap)),
    }
  }

  /** Whether it is too slow to move at any size, so that its clock and pointer should stand still. */
  get isFrozen(): boolean {
    return this.#isResizable && this.#member.governor.stillScale !== undefined
  }

  /** Whether an unchanged picture should be drawn again, to learn whether a larger one is safe. */
  get needsRedraw(): boolean {
    return this.#isLimited && this.#limit.wantsTiming && !this.#loop.isTiming
  }

  /** Whether it is at rest and drawn at its final size, so that it needs no more frames until something changes. */
  get isSettled(): boolean {
    return this.#hasPicture && this.#rest.isSettled && (!this.#isLimited || this.#limit.isFinal)
  }

  /** Whether it is at rest, and its frames are cheap enough for a few more to be spent on making the picture finer. */
  get hasTimeToRefine(): boolean {
    return this.isSettled && !this.isFrozen && !this.#isLimited
  }

  /** Joins the window's frame loop. */
  wake(): void {
    this.#loop.add(this.#member)
  }

  /** Leaves the loop, and keeps all that it has learnt. */
  sleep(): void {
    this.#loop.delete(this.#member)
    this.#limit.cancelTiming()
    if (!this.#rest.resting) this.#loop.noteLessLoad()
  }

  sizeFor({ box, pixelRatio, longestSide, isCapture }: SizeRequest): Vec2 {
    const { resolution, hasFeedback } = this.settings
    const { scale, stillScale } = this.#member.governor
    if (!hasFeedback || Math.abs(pixelRatio / this.#pixelRatio - 1) > RATIO_NOISE) this.#pixelRatio = pixelRatio
    const sized = (use: keyof typeof ALLOWANCES, share: number): Vec2 =>
      bufferSize(box, this.#pixelRatio, ALLOWANCES[use], share, longestSide)

    let size: Vec2
    if (typeof resolution === 'number') size = sized('fixed', resolution)
    else if (hasFeedback) size = sized('moving', this.#feedbackScale)
    else if (isCapture) size = sized('resting', 1)
    else if (!this.#rest.resting) size = sized('moving', scale)
    else size = stillScale === undefined ? sized('resting', 1) : sized('moving', stillScale)

    this.#wantedPixels = area(size)
    if (this.#isResizable && !isCapture && area(size) > this.#limit.pixels)
      size = bufferSize(box, Infinity, { pixelRatio: Infinity, pixels: this.#limit.pixels }, 1, longestSide)
    this.#pixels = area(size)
    return size
  }

  /** Takes whether the picture differs from the last one. A new size changes any picture, so leave out such a frame. */
  noteChange(changed: boolean): void {
    const wasResting = this.#rest.resting
    this.#rest.note(this.#now, changed)
    if (!wasResting && this.#rest.resting) this.#loop.noteLessLoad()
  }

  /** Call after drawing at the size that `sizeFor` gave. A fence is made only for a frame that is to be timed. */
  noteDraw(createFence: () => DrawFence): void {
    this.#hasPicture = true
    this.#rest.noteDraw()
    this.#drawnPixels = this.#pixels
    this.#loop.monitor.noteDraw(this.#member.governor)
    if (this.#isAutomatic) this.#limit.noteDraw(this.#pixels, this.#wantedPixels, createFence)
  }

  /** Call before a new shader's first draw, and ask for the size again: nothing learnt about the old one holds. */
  noteNewShader(): void {
    this.#member.governor = this.#createGovernor()
    this.#feedbackScale = 1
    this.#limit.reset()
    this.#loop.noteLessLoad()
  }

  /** Call once for each loss. */
  noteLostContext(): void {
    this.#hasPicture = false
    // Buffers can't grow back without losing their contents, so they shrink only if their size wasn't known to be safe.
    if (this.settings.hasFeedback && this.#drawnPixels > this.#limit.pixels) this.#feedbackScale /= 2
    this.#limit.restartSmaller()
  }

  /** Call when the canvas comes back into view: a frozen one tries to move again. */
  noteBackInView(): void {
    this.#member.governor.retry()
  }

  get #isAutomatic(): boolean {
    return typeof this.settings.resolution !== 'number'
  }

  get #isResizable(): boolean {
    return this.#isAutomatic && !this.settings.hasFeedback
  }

  get #isLimited(): boolean {
    return this.#pixels < this.#wantedPixels
  }

  /** Returns whether the frame is due. */
  #advance(now: number, gap: number): boolean {
    const { governor } = this.#member
    const limitBefore = this.#limit.pixels
    this.#now = now
    this.#limit.tick(gap)
    const mayGrow = this.#isLimited && this.#limit.pixels !== limitBefore

    const order = this.#hasPicture ? this.#loop.monitor.orderFor(governor) : undefined
    if (order === false) return false
    const governedFps = this.#isAutomatic && !this.#rest.resting ? 1000 / governor.interval : Infinity
    const isDue = this.#pacer.isDue(now, Math.min(this.settings.maxFps ?? Infinity, governedFps))
    return order ?? (isDue || mayGrow || !this.#hasPicture)
  }

  #createGovernor(): Governor {
    return new Governor((): Workload => ({
      isAdjustable: this.#isAutomatic && this.#hasPicture && !this.#rest.resting && !this.isFrozen,
      hasFeedback: this.settings.hasFeedback ?? false,
      askedGap: 1000 / (this.settings.maxFps ?? Infinity),
    }))
  }
}

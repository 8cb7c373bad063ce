// A window whose frames take as long as the canvases in it would make them, with no GPU and no real time.
import { CanvasPacing, type PacingSettings } from '../../packages/runtime/src/pacing/CanvasPacing.ts'
import type { Vec2 } from '@raymarch-kit/scene'

export interface Display {
  hertz?: (now: number) => number
  /** The page's own work in a frame, in milliseconds. */
  pageWork?: (now: number) => number
  /** How many frames the GPU may be behind before the browser holds the next one back. */
  queue?: number
}

export class SimulatedWindow {
  now = 0
  /** When each frame began. */
  readonly frames: number[] = []
  gpuDoneAt = 0

  readonly #display: Display
  readonly #queued: number[] = []
  #callback?: FrameRequestCallback

  constructor(display: Display = {}) {
    this.#display = display
  }

  requestAnimationFrame(callback: FrameRequestCallback): number {
    this.#callback = callback
    return 1
  }

  cancelAnimationFrame(): void {
    this.#callback = undefined
  }

  play(seconds: number): void {
    const { hertz = () => 60, pageWork = () => 0, queue = 0 } = this.#display
    for (const end = this.now + 1000 * seconds; this.now < end;) {
      this.frames.push(this.now)
      this.#callback?.(this.now)
      this.#queued.push(this.gpuDoneAt)
      const gpuWait = this.#queued.length > queue ? this.#queued.shift()! - this.now : 0
      const period = 1000 / hertz(this.now)
      this.now += period * Math.max(1, Math.ceil(Math.max(gpuWait, pageWork(this.now)) / period - 1e-6))
    }
  }

  /** How many of those times fall in each of the last seconds. */
  rateOf(times: number[], seconds = 10): number {
    return times.filter((time) => time >= this.now - 1000 * seconds).length / seconds
  }
}

export interface CanvasSettings extends PacingSettings {
  /** Milliseconds for a frame with one pixel for each of the box's. */
  cost: number
  box?: Vec2
  pixelRatio?: number
  paused?: boolean
}

/** Drives a `CanvasPacing` as a canvas does, and sleeps whenever that is settled. */
export class SimulatedCanvas {
  readonly pacing: CanvasPacing
  readonly settings: CanvasSettings
  readonly draws: { at: number; width: number; cost: number }[] = []
  isAwake = false
  isCapturing = false

  readonly #view: SimulatedWindow
  #isDirty = false

  constructor(view: SimulatedWindow, settings: CanvasSettings) {
    this.#view = view
    this.pacing = new CanvasPacing(view, (_, isDue) => isDue && this.#play())
    this.pacing.settings = this.settings = { ...settings }
    this.change()
  }

  /** Of the last draw, as a share of the box's width. */
  get scale(): number {
    return this.draws.at(-1)!.width / this.#box[0]
  }

  get fps(): number {
    return this.#view.rateOf(this.draws.map(({ at }) => at))
  }

  /** Changes the picture once, and any of the settings. */
  change(settings: Partial<CanvasSettings> = {}): void {
    Object.assign(this.settings, settings)
    this.#isDirty = this.isAwake = true
    this.pacing.wake()
  }

  get #box(): Vec2 {
    return this.settings.box ?? [600, 400]
  }

  #play(): void {
    const [view, pacing, box] = [this.#view, this.pacing, this.#box]
    const { pixelRatio = 1, paused } = this.settings
    const [width, height] = pacing.sizeFor({ box, pixelRatio, longestSide: 8192, isCapture: this.isCapturing })
    const changed = this.#isDirty || !(paused || pacing.isFrozen)
    const isResized = width !== this.draws.at(-1)?.width
    if (!isResized) pacing.noteChange(changed)
    if (changed || isResized || pacing.needsRedraw) {
      const cost = (this.settings.cost * width * height) / (box[0] * box[1])
      const doneAt = (view.gpuDoneAt = Math.max(view.gpuDoneAt, view.now) + cost)
      this.draws.push({ at: view.now, width, cost })
      pacing.noteDraw(() => ({
        get isPassed() {
          return view.now >= doneAt
        },
        dispose: () => {},
      }))
    }
    this.#isDirty = this.isCapturing = false
    this.isAwake = !pacing.isSettled
    if (!this.isAwake) pacing.sleep()
  }
}

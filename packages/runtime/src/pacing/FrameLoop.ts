import type { Governor } from './Governor.ts'
import { LoadMonitor } from './LoadMonitor.ts'
import type { PixelLimit } from './PixelLimit.ts'

/** The part of a `Window` that gives frames. */
export type FrameSource = Pick<Window, 'requestAnimationFrame' | 'cancelAnimationFrame'>

export interface LoopMember {
  readonly governor: Governor
  readonly limit: PixelLimit
  /** `gap` is the time since the loop's last frame, or 0 if it has only just started. */
  tick(now: number, gap: number): void
}

const loops = new WeakMap<FrameSource, FrameLoop>()

/** A window's one frame loop, which runs only while a canvas is awake. */
export class FrameLoop {
  readonly monitor = new LoadMonitor()

  readonly #view: FrameSource
  readonly #members = new Set<LoopMember>()
  #request = 0
  #lastFrame?: number

  static of(view: FrameSource): FrameLoop {
    if (!loops.has(view)) loops.set(view, new FrameLoop(view))
    return loops.get(view)!
  }

  private constructor(view: FrameSource) {
    this.#view = view
  }

  /** Whether a frame is being timed, which another canvas's slow frame would spoil. */
  get isTiming(): boolean {
    return [...this.#members].some(({ limit }) => limit.isTiming)
  }

  add(member: LoopMember): void {
    if (this.#members.size === 0) this.#request = this.#view.requestAnimationFrame(this.#frame)
    this.#members.add(member)
  }

  delete(member: LoopMember): void {
    if (!this.#members.delete(member) || this.#members.size > 0) return
    this.#view.cancelAnimationFrame(this.#request)
    this.#lastFrame = undefined
    this.monitor.interrupt()
  }

  /** A canvas has stopped moving or has a new shader, which may leave more time for the others. */
  noteLessLoad(): void {
    for (const { governor } of this.#members) if (governor.workload.isAdjustable) governor.resetBackOff()
  }

  readonly #frame = (now: number): void => {
    this.#request = this.#view.requestAnimationFrame(this.#frame)
    const gap = now - (this.#lastFrame ?? now)
    this.#lastFrame = now
    const governors = Array.from(this.#members, ({ governor }) => governor)
    if (gap > 0) this.monitor.observe(gap, governors)
    for (const member of this.#members) member.tick(now, gap)
  }
}

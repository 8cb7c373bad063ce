import { FIRST_FRAME, type Frame } from '../frame.ts'
import { contexts, type Pace, type Page, type Space, type Stage, type ValueContext, type ViewPlane } from './context.ts'

export type Surroundings = Pick<ValueContext, 'cssColor' | 'page'> & Partial<Pick<Stage, 'viewPlane'>>

/** One place that shows values frame after frame. It learns from them whether another frame is needed. */
export class Playback implements ValueContext, Stage {
  frame: Frame = FIRST_FRAME
  frameCount = 0
  springTime?: number
  isStill?: boolean
  loop?: number
  space?: Space
  stage?: Stage
  followsClock = false
  isSettling = false
  readonly cssColor: ValueContext['cssColor']
  readonly page: () => Page | undefined
  readonly viewPlane: () => ViewPlane | undefined

  constructor({ cssColor, page = () => undefined, viewPlane = () => undefined }: Surroundings) {
    this.cssColor = cssColor
    this.page = page
    this.viewPlane = viewPlane
  }

  /** Starts a frame. What is read against the `frame` that it returns is read here. */
  begin(frame: Frame, { springTime, isStill }: Pace = {}): Frame {
    contexts.set((this.frame = { ...frame }), this)
    this.frameCount++
    this.springTime = springTime
    this.isStill = isStill
    this.stage = this
    this.followsClock = this.isSettling = false
    return this.frame
  }

  /** Runs `check`, which may be of a scene that is never shown, and so must move no spring. */
  offStage(check: () => void): void {
    this.stage = undefined
    try {
      check()
    } finally {
      this.stage = this
    }
  }
}

import { FIRST_FRAME, type Frame } from '../frame.ts'
import { contexts, type Pace, type Stage, type ValueContext } from './context.ts'

export type Surroundings = Pick<ValueContext, 'cssColor' | 'page'> & Pick<Stage, 'view'>

/** One place that shows values frame after frame. It learns from them whether another frame is needed. */
export class Playback implements ValueContext, Stage {
  declare readonly cssColor: Surroundings['cssColor']
  frame: Frame = FIRST_FRAME
  frameCount = 0
  stage?: Stage
  followsClock = false
  isSettling = false

  constructor(surroundings: Surroundings) {
    Object.assign(this, surroundings)
  }

  /** Starts a frame. What is read against the `frame` that it returns is read here. */
  begin(frame: Frame, { springTime, isStill, box }: Pace = {}): Frame {
    contexts.set((this.frame = { ...frame }), this)
    this.frameCount++
    Object.assign(this, { springTime, isStill, box, stage: this, followsClock: false, isSettling: false })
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

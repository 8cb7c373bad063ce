import { countEvaluations, type Scene } from 'raymarch-kit/three'
import { FrameTimer } from '../../../../studio/src/preview/FrameTimer.ts'

export interface Cost {
  width: number
  height: number
  milliseconds: number
  /** Shapes evaluated for each pixel. */
  evaluations: number
}

const FULL_WIDTH = 480
const FIRST_PLAIN_WIDTH = FULL_WIDTH / 32
/** In milliseconds: a frame that leaves the page usable, and the longest that is worth trying to better. */
export const FRAME = { usable: 50, bearable: 200 }

/** Times a scene's frames, and counts what they evaluate. */
export class Meter {
  readonly #timer = new FrameTimer()

  /** The plain march could take minutes at full size, so it starts small, and grows while it is quick. */
  async measure(scene: Scene, signal: AbortSignal): Promise<Cost | undefined> {
    const { material, renderer } = this.#timer
    material.scene = scene
    let before = Infinity
    for (let width = scene.march === 'plain' ? FIRST_PLAIN_WIDTH : FULL_WIDTH; !signal.aborted; width *= 2) {
      const height = Math.round((9 * width) / 16)
      renderer.setSize(width, height, false)
      // The first frame may compile.
      const milliseconds = Math.min(
        ...[0, 1, 2].map((time) => this.#timer.time(() => (material.uniforms.uTime.value = time))),
      )
      // Until a GPU has enough pixels to fill its cores, more of them cost nothing.
      const hasRoom = milliseconds < FRAME.usable || milliseconds < Math.min(1.5 * before, FRAME.bearable)
      if (width === FULL_WIDTH || !hasRoom) {
        const evaluations = countEvaluations(renderer, scene, { width, height, time: 0 })
        return { width, height, milliseconds, evaluations }
      }
      before = milliseconds
      await new Promise(requestAnimationFrame)
    }
    return undefined
  }

  dispose(): void {
    this.#timer.dispose()
  }
}

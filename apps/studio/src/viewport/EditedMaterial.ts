import type { Frame, Vec2 } from 'raymarch-kit/scene'
import { RaymarchMaterial, type ShapeHit } from 'raymarch-kit/three'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import { shownFrame, usePlayback } from '../store/playback.ts'

/** A scene's material that shows the Studio's moment in place of the page's. */
export class EditedMaterial extends RaymarchMaterial {
  override keepsValuesLive = true
  /** Called on each frame, once its `error` is up to date. */
  onDriven?: () => void
  #renderer?: WebGLRenderer

  override drive(renderer: WebGLRenderer, _frame?: Frame, wait?: boolean): ShaderMaterial | undefined {
    const frame = shownFrame()
    const { uTime, uScroll, uMouse, uResolution } = this.uniforms
    uTime.value = frame.time
    uScroll.value = frame.scroll
    uMouse.value.fromArray(frame.pointer).addScalar(1).multiply(uResolution.value).divideScalar(2)
    this.#renderer = renderer
    const drawn = super.drive(renderer, frame, wait)
    this.onDriven?.()
    return drawn
  }

  async shapeAt(pointer: Vec2): Promise<ShapeHit | undefined> {
    return this.#renderer && this.pick(this.#renderer, pointer)
  }

  /** While the scene stands still its springs are at their targets, so that an edit shows at once. */
  protected override ownPace(): { springTime?: number } {
    return usePlayback.getState().isPlaying ? { springTime: performance.now() / 1000 } : {}
  }
}

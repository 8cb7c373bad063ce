import { KeptPicture } from '../KeptPicture.ts'
import type { Tracing } from '../TilePipeline.ts'
import { scaled, tracingOfWhole, type View } from './view.ts'

/** A second, smaller picture of the whole view, for what is going to be blurred. */
export class Overview {
  #picture?: KeptPicture
  #format = ''

  /** Traces it at `scale` times the size of the whole. It holds colours in the same way as the view's own picture. */
  trace(view: View, tracing: Tracing, scale: number): View {
    const size = scaled(view.whole, scale)
    const isForScreen = Boolean(view.picture.targets.uniforms.rmIsForScreen)
    const format = String([size, isForScreen])
    if (format !== this.#format) this.dispose()
    this.#format = format
    const picture = (this.#picture ??= new KeptPicture(size, isForScreen))
    const ofWhole = tracingOfWhole(tracing, view, scale)
    picture.update(view.renderer, undefined, () => ofWhole)
    return { ...view, picture, lens: ofWhole.rays, size, whole: size, origin: [0, 0] }
  }

  dispose(): void {
    this.#picture?.dispose()
    this.#picture = undefined
  }
}

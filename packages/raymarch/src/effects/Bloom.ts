// Spreads the light that is brighter than white. It works at one size whatever the picture's, so it looks the same at all.
import { floatConstants, shader } from '@raymarch-kit/compiler'
import { ChangeWatch, Pass, prepareTarget } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import type { Texture } from 'three'
import bright from './glsl/bloom-bright.glsl'
import sum from './glsl/bloom-sum.glsl'
import {
  createHalvingPass,
  createLightTarget,
  type HalvingPass,
  Pyramid,
  PYRAMID_GLSL,
  type PyramidUniforms,
} from './Pyramid.ts'
import { scaled, scaleFor, type View } from './view.ts'

const LEVELS = 5
/** The pixels of the pyramid's first level. */
const PIXELS = 100_000

export interface BloomPasses {
  readonly bright: Pass<{ rmPicture: Texture; rmIsLinear: number; rmSize: Vec2; rmSpan: number }>
  readonly halving: HalvingPass
  readonly sum: Pass<PyramidUniforms>
}

export const createBloomPasses = (): BloomPasses => ({
  bright: new Pass(shader(bright)),
  halving: createHalvingPass(),
  sum: new Pass(shader(floatConstants({ LEVELS }), PYRAMID_GLSL, sum)),
})

/** The glow, and what turns a place in the whole picture, from 0 to 1, into one in that. */
export interface BloomUniforms {
  readonly rmGlow: Texture
  readonly rmToGlow: Vec2
}

/** A picture that is partly out of focus: its light at half its size, and the values that blurred it. */
interface Blurred {
  readonly light: Texture
  readonly lens: readonly number[]
}

export class Bloom {
  readonly #pyramid = new Pyramid()
  readonly #glow = createLightTarget()
  readonly #contents = new ChangeWatch()

  /** `view` is of a whole picture. */
  draw({ renderer, size, picture }: View, passes: BloomPasses, blurred?: Blurred): BloomUniforms {
    const scale = scaleFor(size, PIXELS)
    const glow = this.#glow
    const lost = [
      this.#pyramid.prepare(renderer, scaled(size, scale), LEVELS),
      prepareTarget(renderer, glow, ...scaled(size, scale / 2)),
    ]
    if (this.#contents.changed([picture.revision, blurred?.lens]) || lost.includes(true)) {
      const sourceScale = blurred ? 0.5 : 1
      const source = {
        rmPicture: blurred?.light ?? picture.targets.picture.texture,
        rmIsLinear: Number(Boolean(blurred)),
        rmSize: scaled(size, sourceScale),
        rmSpan: sourceScale / scale,
      }
      this.#pyramid.draw(renderer, passes.bright, source, passes.halving)
      passes.sum.draw(renderer, glow, this.#pyramid.uniforms)
    }
    return { rmGlow: glow.texture, rmToGlow: [(size[0] * scale) / 2 / glow.width, (size[1] * scale) / 2 / glow.height] }
  }

  dispose(): void {
    this.#pyramid.dispose()
    this.#glow.dispose()
  }
}

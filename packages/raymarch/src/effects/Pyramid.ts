import { shader } from '@raymarch-kit/compiler'
import { createTarget, Pass, prepareTarget } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import { HalfFloatType, type Texture, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import halve from './glsl/halve.glsl'
import pyramid from './glsl/pyramid.glsl'

export { pyramid as PYRAMID_GLSL }

/** As pyramid.glsl declares them. */
export interface PyramidUniforms {
  rmPyramid: Texture
  rmPyramidSize: Vec2
}

export type HalvingPass = Pass<{ rmSource: Texture; rmRegion: number[]; rmCorner: Vec2; rmStep: Vec2 }>

export const createHalvingPass = (): HalvingPass => new Pass(shader(halve))

export const createLightTarget = (): WebGLRenderTarget => createTarget({ type: HalfFloatType, filters: true })

/**
 * A picture and ever smaller, ever more blurred copies of it, side by side in one texture. Mipmaps are only boxed, and
 * so would show squares and shimmer in motion.
 */
export class Pyramid {
  readonly #atlas = createLightTarget()
  readonly #scratch = createLightTarget()
  /** The first level's. It is padded, so that each level is exactly half of the one before. */
  #size: Vec2 = [1, 1]
  #levels = 0

  get uniforms(): PyramidUniforms {
    return { rmPyramid: this.#atlas.texture, rmPyramidSize: this.#size }
  }

  /** Makes room for a picture and `levels` copies. Says whether what it held is gone. */
  prepare(renderer: WebGLRenderer, size: Vec2, levels: number): boolean {
    const [width, height] = size.map((side) => 2 ** levels * Math.ceil(side / 2 ** levels))
    this.#size = [width, height]
    this.#levels = levels
    prepareTarget(renderer, this.#scratch, width / 2, height / 2)
    return prepareTarget(renderer, this.#atlas, 1.5 * width, height)
  }

  /** Draws the picture with `pass`, which must fill the padding too, and then the copies. */
  draw<Uniforms extends object>(
    renderer: WebGLRenderer,
    pass: Pass<Uniforms>,
    uniforms: Uniforms,
    halving: HalvingPass,
  ): void {
    const [atlas, scratch] = [this.#atlas, this.#scratch]
    const [width, height] = this.#size
    let region = [0, 0, width, height]
    atlas.viewport.fromArray(region)
    pass.draw(renderer, atlas, uniforms)
    for (let level = 1; level <= this.#levels; level++) {
      const size = [width / 2 ** level, height / 2 ** level]
      const rmCorner: Vec2 = [width, height - 2 * size[1]]
      scratch.viewport.fromArray([0, 0, ...size])
      halving.draw(renderer, scratch, { rmSource: atlas.texture, rmRegion: region, rmCorner: [0, 0], rmStep: [2, 0] })
      region = [...rmCorner, ...size]
      atlas.viewport.fromArray(region)
      halving.draw(renderer, atlas, { rmSource: scratch.texture, rmRegion: [0, 0, ...size], rmCorner, rmStep: [0, 1] })
    }
  }

  dispose(): void {
    this.#atlas.dispose()
    this.#scratch.dispose()
  }
}

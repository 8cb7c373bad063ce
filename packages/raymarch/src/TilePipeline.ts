// Draws a picture from as few rays as it needs: one for each tile's corner, then one for each pixel of the tiles
// whose corners disagree. docs/architecture.md has the whole account.
import { SAMPLING } from '@raymarch-kit/compiler'
import type { RawShaderMaterial, WebGLRenderer, WebGLRenderTarget } from 'three'
import { cover, drawPoints } from './direct-draw.ts'
import { createFixedPasses, Need, type TilePasses } from './tile-passes.ts'
import { type Storage, TileTargets } from './TileTargets.ts'
import { assign, type Uniforms } from './uniforms.ts'

const NOTHING_TRACED = [0, 0, 0, 0]

export class TilePipeline {
  targets: TileTargets
  readonly #uniforms: Uniforms
  #warming: RawShaderMaterial[] = []

  constructor(uniforms: Uniforms) {
    this.targets = new TileTargets(uniforms, { isWide: false, counts: false })
    this.#uniforms = uniforms
  }

  /** Wide targets are kept once they are made, since a host may draw to the screen and to a target by turns. */
  store(wanted: Storage): void {
    const { isWide, counts } = this.targets.storage
    if ((isWide || !wanted.isWide) && counts === wanted.counts) return
    this.targets.dispose()
    this.targets = new TileTargets(this.#uniforms, wanted)
  }

  /**
   * A driver finishes a program when it first draws with it. This has it do the fixed passes now, on a picture of one
   * pixel, while a scene is still being compiled. It waits for their links, so it is for a caller that would wait anyway.
   */
  warmUp(renderer: WebGLRenderer): void {
    const { classify, smooth } = createFixedPasses(this.#uniforms)
    const { targets } = this
    this.#warming.push(classify, smooth)
    targets.fit(renderer, 1, 1)
    targets.readCornersFrom(targets.coarse)
    this.#drawTiles(renderer, smooth, targets.smoothed, Need.EDGE, Need.EDGE)
    renderer.getContext().flush()
    cover(renderer, classify, targets.classes)
  }

  /** With `sharesNothing`, every pixel gets a whole ray of its own, and no edge is smoothed. */
  draw(renderer: WebGLRenderer, passes: TilePasses, size: readonly number[], sharesNothing: boolean): void {
    const { targets } = this
    const { coarse, fine, classes, smoothed } = targets
    this.#endWarmUp()
    targets.fit(renderer, size[0], size[1])

    // A pass may not have its own target bound, so while the coarse samples are drawn the fine ones stand in.
    targets.readCornersFrom(fine)
    assign(this.#uniforms, { rmSampleStride: SAMPLING.TILE })
    if (!sharesNothing) this.#drawTiles(renderer, passes.trace, coarse, Need.SMOOTH, Need.UNKNOWN)

    targets.readCornersFrom(coarse)
    assign(this.#uniforms, { rmSampleStride: 1, rmLeastNeed: sharesNothing ? Need.UNKNOWN : Need.SMOOTH })
    cover(renderer, passes.classify, classes)

    // three can only clear all of a target's textures, and not when one of them holds integers.
    const gl = renderer.getContext() as WebGL2RenderingContext
    renderer.setRenderTarget(fine)
    gl.clearBufferfv(gl.COLOR, 1, NOTHING_TRACED)
    this.#drawTiles(renderer, passes.trace, fine, Need.SHADED, Need.UNKNOWN)
    if (!sharesNothing) this.#drawTiles(renderer, passes.smooth, smoothed, Need.EDGE, Need.EDGE)
  }

  dispose(): void {
    this.#endWarmUp()
    this.targets.dispose()
  }

  /** By now a scene's own passes hold the same programs. */
  #endWarmUp(): void {
    while (this.#warming.length > 0) this.#warming.pop()!.dispose()
  }

  /** Draws the tiles of the classes from `lowest` to `highest`. */
  #drawTiles(
    renderer: WebGLRenderer,
    pass: RawShaderMaterial,
    target: WebGLRenderTarget,
    lowest: number,
    highest: number,
  ): void {
    const columns = target.width / SAMPLING.TILE
    const rows = target.height / SAMPLING.TILE
    assign(this.#uniforms, { rmTiling: [columns, rows, lowest, highest] })
    renderer.setRenderTarget(target)
    drawPoints(renderer, pass, columns * rows)
  }
}

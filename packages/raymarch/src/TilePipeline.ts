// Draws a picture from as few rays as it needs: one for each tile's corner, then one for each pixel of the tiles
// whose corners disagree. docs/architecture.md has the whole account.
import { SAMPLING } from '@raymarch-kit/compiler'
import { clearAttachment, flush, type Pass, TargetPool } from '@raymarch-kit/gpu'
import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { createFixedPasses, Need, type RayUniforms, type TilePasses, type TilingUniforms } from './tile-passes.ts'
import { cornersIn, type Storage, TileTargets } from './TileTargets.ts'

/** A sample whose shade is 0 was not traced. */
const SHADE_ATTACHMENT = 1

export interface Tracing {
  rays: RayUniforms
  /** Every pixel gets a whole ray of its own, and no edge is smoothed. */
  sharesNothing: boolean
  /** Every pixel that shows a shape gets a depth of its own. */
  needsDepth: boolean
}

/** Draws the tiles of the classes from `lowest` to `highest`, each as a point. */
function drawTiles<Uniforms extends TilingUniforms>(
  renderer: WebGLRenderer,
  pass: Pass<Uniforms>,
  target: WebGLRenderTarget,
  [lowest, highest]: [number, number],
  uniforms: Omit<Uniforms, 'rmTiling'>,
): void {
  const columns = target.width / SAMPLING.TILE
  const rows = target.height / SAMPLING.TILE
  const tiling = { ...uniforms, rmTiling: [columns, rows, lowest, highest] } as unknown as Uniforms
  pass.draw(renderer, target, tiling, { primitive: 'points', vertices: columns * rows })
}

export class TilePipeline {
  readonly #pool = new TargetPool<TileTargets>()
  #warming: Pass<never>[] = []

  targetsFor(storage: Storage): TileTargets {
    return this.#pool.take(Object.values(storage).join(), () => new TileTargets(storage))
  }

  /**
   * A driver finishes a program when it first draws with it. This has it do the fixed passes now, on a picture of one
   * pixel, while a scene is still being compiled. It waits for their links, so it is for a caller that would wait anyway.
   */
  warmUp(renderer: WebGLRenderer): void {
    const { classify, smooth } = createFixedPasses()
    const targets = this.targetsFor({ size: [1, 1], isWide: false, counts: false })
    const { uniforms } = targets
    this.#warming.push(classify, smooth)
    targets.prepare(renderer)
    drawTiles(renderer, smooth, targets.smoothed, [Need.EDGE, Need.EDGE], uniforms)
    flush(renderer)
    classify.draw(renderer, targets.classes, {
      ...uniforms,
      rmPixelAngle: 0,
      rmNeedsDepth: 0,
      rmLeastNeed: 0,
      rmZero: 0,
    })
  }

  draw(renderer: WebGLRenderer, passes: TilePasses, targets: TileTargets, tracing: Tracing): void {
    const { rays, sharesNothing, needsDepth } = tracing
    const { coarse, fine, classes, smoothed, uniforms: samples } = targets
    this.#endWarmUp()

    if (!sharesNothing) {
      // A pass may not have its own target bound, so while the coarse samples are drawn the fine ones stand in.
      const corners = { ...rays, ...samples, ...cornersIn(fine), rmSampleStride: SAMPLING.TILE }
      drawTiles(renderer, passes.trace, coarse, [Need.SMOOTH, Need.UNKNOWN], corners)
    }

    passes.classify.draw(renderer, classes, {
      ...samples,
      rmPixelAngle: rays.rmPixelAngle,
      rmNeedsDepth: Number(needsDepth),
      rmLeastNeed: sharesNothing ? Need.UNKNOWN : Need.SMOOTH,
      rmZero: 0,
    })

    clearAttachment(renderer, fine, SHADE_ATTACHMENT)
    drawTiles(renderer, passes.trace, fine, [Need.SHADED, Need.UNKNOWN], { ...rays, ...samples, rmSampleStride: 1 })
    if (!sharesNothing) drawTiles(renderer, passes.smooth, smoothed, [Need.EDGE, Need.EDGE], samples)
  }

  dispose(): void {
    this.#endWarmUp()
    this.#pool.dispose()
  }

  /** By now a scene's own passes hold the same programs. */
  #endWarmUp(): void {
    while (this.#warming.length > 0) this.#warming.pop()!.dispose()
  }
}

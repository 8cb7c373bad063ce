// Draws a picture from as few rays as it needs: one for each tile's corner, then one for each pixel of the tiles that
// their corners can't vouch for. docs/architecture.md has the whole account.
import { SAMPLING } from '@raymarch-kit/compiler'
import { clearTarget, type Pass } from '@raymarch-kit/gpu'
import type { Matrix3, WebGLRenderer, WebGLRenderTarget } from 'three'
import type { Rect } from './changes/rects.ts'
import { Need, type RayUniforms, type TilePasses, type TilingUniforms } from './tile-passes.ts'
import type { TileTargets } from './TileTargets.ts'

const { TILE } = SAMPLING

/** As `rmSampling`: no offset, a whole pixel, and the pixels between samples. */
const AT_CORNERS = [0, 0, 1, TILE]
const AT_PIXELS = [0, 0, 1, 1]

/** The lowest and the highest need of the tiles whose pixels get rays. */
const TRACED = [Need.SHADED, Need.UNKNOWN]

export interface Tracing {
  passes: TilePasses
  rays: RayUniforms
  toChecker: Matrix3
  /** Every pixel gets a whole ray of its own, and no edge is smoothed. */
  sharesNothing: boolean
  /** Every pixel that shows a shape gets a depth of its own. */
  needsDepth: boolean
}

const inPixels = (rect: Rect): Rect => rect.map((side) => TILE * side) as Rect

/** One frame's passes over some rectangles of tiles. They work only inside a render. */
export class TilePipeline {
  readonly #renderer: WebGLRenderer
  readonly #targets: TileTargets
  readonly #tracing: Tracing
  readonly #rects: readonly Rect[]

  constructor(renderer: WebGLRenderer, targets: TileTargets, tracing: Tracing, rects?: readonly Rect[]) {
    this.#renderer = renderer
    this.#targets = targets
    this.#tracing = tracing
    this.#rects = rects ?? [[0, 0, ...targets.tileCount]]
  }

  draw(): void {
    const { samples, picture } = this.#targets
    if (!this.#tracing.sharesNothing) {
      this.traceCorners()
      this.#classify()
      this.#fill()
      this.paint()
    }
    for (const rect of this.#rects) this.#within(samples, inPixels(rect), () => clearTarget(this.#renderer, samples))
    this.tracePixels()
    this.drawTiles(this.#tracing.passes.resolve, picture, {})
  }

  traceCorners(rmShowsCount = 0): void {
    const { corners, samples } = this.#targets
    const { passes, rays } = this.#tracing
    // A pass may not have its own target bound, so another of the same kind stands in.
    const uniforms = { ...rays, rmCorners: samples.texture, rmSampling: AT_CORNERS, rmShowsCount }
    // Corners are drawn in squares too. A tile reads four along each axis, and there is one more tile to classify.
    const squares = this.#rects.map(
      (rect) => rect.map((side, index) => (index < 2 ? Math.floor(side / TILE) : Math.ceil((side + 4) / TILE))) as Rect,
    )
    this.#drawPoints(passes.trace, corners, uniforms, squares, Need.UNKNOWN, TRACED)
  }

  tracePixels(rmSampling: readonly number[] = AT_PIXELS, rmShowsCount = 0, needs = TRACED): void {
    const { passes, rays } = this.#tracing
    this.drawTiles(passes.trace, this.#targets.samples, { ...rays, rmSampling, rmShowsCount }, needs)
  }

  paint(rmShowsCount = 0): void {
    const { passes, rays } = this.#tracing
    const uniforms = { ...rays, rmSampling: AT_PIXELS, rmShowsCount }
    if (passes.paint) this.drawTiles(passes.paint, this.#targets.picture, uniforms, [Need.PAINTED, Need.PAINTED])
  }

  /** Draws the tiles whose need is within `needs`. */
  drawTiles<Uniforms extends TilingUniforms>(
    pass: Pass<Uniforms>,
    target: WebGLRenderTarget,
    uniforms: Omit<Uniforms, keyof TilingUniforms>,
    needs: readonly number[] = TRACED,
  ): void {
    this.#drawPoints(
      pass,
      target,
      uniforms,
      this.#rects,
      this.#tracing.sharesNothing ? Need.UNKNOWN : Need.SMOOTH,
      needs,
    )
  }

  #classify(): void {
    const { tiles, uniforms } = this.#targets
    const { passes, rays, needsDepth } = this.#tracing
    const values = {
      ...uniforms,
      rmPixelAngle: rays.rmPixelAngle,
      rmNeedsDepth: Number(needsDepth),
      rmZero: 0 as const,
    }
    for (const [left, bottom, right, top] of this.#rects)
      this.#within(tiles, [left, bottom, right + 1, top + 1], () => passes.classify.draw(this.#renderer, tiles, values))
  }

  #fill(): void {
    const { picture, uniforms } = this.#targets
    const { passes, toChecker } = this.#tracing
    const values = { ...uniforms, rmToChecker: toChecker }
    for (const rect of this.#rects)
      this.#within(picture, inPixels(rect), () => passes.fill.draw(this.#renderer, picture, values))
  }

  #within(target: WebGLRenderTarget, [left, bottom, right, top]: Rect, draw: () => void): void {
    target.scissor.set(left, bottom, right - left, top - bottom)
    target.scissorTest = true
    draw()
    target.scissorTest = false
  }

  #drawPoints(
    pass: Pass<never>,
    target: WebGLRenderTarget,
    uniforms: object,
    rects: readonly Rect[],
    leastNeed: number,
    rmWanted: readonly number[],
  ): void {
    const rmTileCount = [target.width / TILE, target.height / TILE]
    for (const [left, bottom, right, top] of rects) {
      const values = {
        ...this.#targets.uniforms,
        ...uniforms,
        rmTileCount,
        rmWanted,
        rmTiling: [left, bottom, right - left, leastNeed],
      }
      pass.draw(this.#renderer, target, values as never, {
        primitive: 'points',
        vertices: (right - left) * (top - bottom),
      })
    }
  }
}

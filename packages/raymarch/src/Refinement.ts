// Refines a picture at rest: each pixel that wasn't interpolated gets a fixed number of further samples, and their mean takes
// its place once they are all in.
import { createTarget, flush, link, type Pass, prepareTarget } from '@raymarch-kit/gpu'
import { CustomBlending, HalfFloatType, OneFactor, type Texture, type WebGLRenderer } from 'three'
import refine from './glsl/refine.glsl'
import { createTilePass, Need, type TilingUniforms } from './tile-passes.ts'
import type { TilePipeline } from './TilePipeline.ts'
import type { TileTargets } from './TileTargets.ts'

/** The samples of a pixel, each from a frame of its own. */
export const REFINEMENT_SAMPLES = 16
/** Each stands for a square of this share of the pixel's width. */
const FOOTPRINT = 1 / Math.sqrt(REFINEMENT_SAMPLES)
/** A lattice with one sample in each of 16 columns and of 16 rows, so that an edge near either axis has 16 levels. */
const LATTICE_STEP = 7

/** Every tile that isn't smooth. */
const REFINED = [Need.PAINTED, Need.UNKNOWN]

type RefinePass = Pass<TilingUniforms & { rmSum: Texture | null; rmWeight: number }>

const offsetOf = (index: number): number => ((index % REFINEMENT_SAMPLES) + 0.5) / REFINEMENT_SAMPLES - 0.5

export class Refinement {
  /** Samples that have been added up. */
  taken = 0

  readonly #sum = createTarget({ type: HalfFloatType })
  readonly #start: RefinePass = createTilePass(refine)
  readonly #add: RefinePass = Object.assign(createTilePass(refine), {
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
  })

  get isDone(): boolean {
    return this.taken === REFINEMENT_SAMPLES
  }

  /** Adds one sample, or all that are left. Says whether that has changed the picture. */
  advance(renderer: WebGLRenderer, pipeline: TilePipeline, { picture }: TileTargets, finishes: boolean): boolean {
    const { extensions } = renderer
    // Where nothing can be added up, the picture stays as it is.
    if (!extensions.has('EXT_color_buffer_half_float') && !extensions.has('EXT_color_buffer_float'))
      this.taken = REFINEMENT_SAMPLES
    if (this.isDone || link(renderer, this.#start, finishes).state !== 'linked') return false
    if (prepareTarget(renderer, this.#sum, picture.width, picture.height)) this.taken = 0
    do {
      pipeline.tracePixels([offsetOf(this.taken), offsetOf(LATTICE_STEP * this.taken), FOOTPRINT, 1], 0, REFINED)
      const pass = this.taken++ === 0 ? this.#start : this.#add
      pipeline.drawTiles(pass, this.#sum, { rmSum: null, rmWeight: 1 / REFINEMENT_SAMPLES }, REFINED)
      // Sent one by one, no batch keeps the GPU for longer than a frame does.
      flush(renderer)
    } while (finishes && !this.isDone)
    if (!this.isDone) return false
    pipeline.drawTiles(this.#start, picture, { rmSum: this.#sum.texture, rmWeight: 0 }, REFINED)
    this.#sum.dispose()
    return true
  }

  /** The picture has changed. */
  restart(): void {
    this.taken = 0
    this.#sum.dispose()
  }

  dispose(): void {
    this.restart()
    for (const pass of [this.#start, this.#add]) pass.dispose()
  }
}

import { SAMPLING } from '@raymarch-kit/compiler'
import { ChangeWatch, createTarget, prepareTarget } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import {
  HalfFloatType,
  RedFormat,
  RedIntegerFormat,
  RGIntegerFormat,
  type Texture,
  UnsignedByteType,
  UnsignedIntType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'

export interface Storage {
  /** In samples. */
  size: Vec2
  /** Keep light above 1, for a render target. */
  isWide: boolean
  /** Keep each sample's count of evaluations beside its depth. */
  counts: boolean
}

/** How shaders read the targets. */
export type SampleUniforms = Record<`rm${'Coarse' | 'Fine'}${'Color' | 'Shade' | 'Depth'}`, Texture> & {
  rmTiles: Texture
  rmSmoothed: Texture
  rmCoarseSize: Vec2
}

/** What the tile passes draw into, and read from each other, for a picture of one size. */
export class TileTargets {
  /** The two share their formats, so that a driver compiles the tracer once for both. */
  readonly coarse: WebGLRenderTarget
  readonly fine: WebGLRenderTarget
  readonly classes: WebGLRenderTarget
  readonly smoothed: WebGLRenderTarget
  readonly uniforms: SampleUniforms
  /** What the samples were traced from. */
  readonly source: ChangeWatch = new ChangeWatch()
  readonly #all: WebGLRenderTarget[]

  constructor({ size, isWide, counts }: Storage) {
    const { TILE } = SAMPLING
    const color = { type: isWide ? HalfFloatType : UnsignedByteType, filters: true }
    const shade = { filters: true }
    const depth = { format: counts ? RGIntegerFormat : RedIntegerFormat, type: UnsignedIntType }
    this.#all = [
      (this.coarse = createTarget(color, shade, depth)),
      (this.fine = createTarget(color, shade, depth)),
      (this.classes = createTarget({ format: RedFormat })),
      (this.smoothed = createTarget(color)),
    ]

    const [columns, rows] = size.map((side) => Math.ceil(side / TILE))
    // One more corner than tiles, a ring around those, and then whole tiles again.
    const [across, down] = [columns, rows].map((count) => TILE * Math.ceil((count + 3) / TILE))
    this.coarse.setSize(across, down)
    this.classes.setSize(columns, rows)
    for (const target of [this.fine, this.smoothed]) target.setSize(TILE * columns, TILE * rows)

    const [rmFineColor, rmFineShade, rmFineDepth] = this.fine.textures
    this.uniforms = {
      ...cornersIn(this.coarse),
      rmFineColor,
      rmFineShade,
      rmFineDepth,
      rmTiles: this.classes.texture,
      rmSmoothed: this.smoothed.texture,
      rmCoarseSize: [across, down],
    }
  }

  /** Says whether what they held is gone. */
  prepare(renderer: WebGLRenderer): boolean {
    return this.#all.map((target) => prepareTarget(renderer, target)).includes(true)
  }

  dispose(): void {
    for (const target of this.#all) target.dispose()
  }
}

/** Has shaders read their coarse samples from `target`. */
export function cornersIn({
  textures,
}: WebGLRenderTarget): Pick<SampleUniforms, `rmCoarse${'Color' | 'Shade' | 'Depth'}`> {
  return { rmCoarseColor: textures[0], rmCoarseShade: textures[1], rmCoarseDepth: textures[2] }
}

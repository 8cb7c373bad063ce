import { SAMPLING } from '@raymarch-kit/compiler'
import {
  HalfFloatType,
  RedFormat,
  RedIntegerFormat,
  RGBAFormat,
  RGIntegerFormat,
  UnsignedByteType,
  UnsignedIntType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { createTarget } from './targets.ts'
import { assign, type Uniforms } from './uniforms.ts'

export interface Storage {
  /** Keep light above 1, for a render target. */
  isWide: boolean
  /** Keep each sample's count of evaluations beside its depth. */
  counts: boolean
}

/** What the tile passes draw into, and read from each other. */
export class TileTargets {
  readonly storage: Storage
  /** The two share their formats, so that a driver compiles the tracer once for both. */
  readonly coarse: WebGLRenderTarget
  readonly fine: WebGLRenderTarget
  readonly classes: WebGLRenderTarget
  readonly smoothed: WebGLRenderTarget
  readonly #all: WebGLRenderTarget[]
  readonly #uniforms: Uniforms

  constructor(uniforms: Uniforms, storage: Storage) {
    const color = { format: RGBAFormat, type: storage.isWide ? HalfFloatType : UnsignedByteType, filters: true }
    const shade = { format: RGBAFormat, type: UnsignedByteType, filters: true }
    const depth = { format: storage.counts ? RGIntegerFormat : RedIntegerFormat, type: UnsignedIntType }
    this.storage = storage
    this.#uniforms = uniforms
    this.#all = [
      (this.coarse = createTarget(color, shade, depth)),
      (this.fine = createTarget(color, shade, depth)),
      (this.classes = createTarget({ format: RedFormat, type: UnsignedByteType })),
      (this.smoothed = createTarget(color)),
    ]
    const [rmFineColor, rmFineShade, rmFineDepth] = this.fine.textures
    const [rmTiles, rmSmoothed] = [this.classes.texture, this.smoothed.texture]
    assign(uniforms, { rmFineColor, rmFineShade, rmFineDepth, rmTiles, rmSmoothed })
  }

  /** Makes room for a picture of that many samples. */
  fit(renderer: WebGLRenderer, width: number, height: number): void {
    const { TILE } = SAMPLING
    const { coarse, fine, classes, smoothed } = this
    const columns = Math.ceil(width / TILE)
    const rows = Math.ceil(height / TILE)
    // three forgets a target that is disposed of, or whose context was lost.
    if (fine.width === TILE * columns && fine.height === TILE * rows && renderer.properties.has(fine)) return

    // One more corner than tiles, a ring around those, and then whole tiles again.
    const rmCoarseSize = [columns, rows].map((count) => TILE * Math.ceil((count + 3) / TILE))
    coarse.setSize(rmCoarseSize[0], rmCoarseSize[1])
    classes.setSize(columns, rows)
    for (const target of [fine, smoothed]) target.setSize(TILE * columns, TILE * rows)
    for (const target of this.#all) renderer.initRenderTarget(target)
    assign(this.#uniforms, { rmCoarseSize })
  }

  /** Chooses what the shaders get as their coarse samples. */
  readCornersFrom({ textures }: WebGLRenderTarget): void {
    assign(this.#uniforms, { rmCoarseColor: textures[0], rmCoarseShade: textures[1], rmCoarseDepth: textures[2] })
  }

  dispose(): void {
    for (const target of this.#all) target.dispose()
  }
}

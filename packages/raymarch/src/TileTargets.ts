import { SAMPLING } from '@raymarch-kit/compiler'
import { createTarget, prepareTarget } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import {
  HalfFloatType,
  RedFormat,
  RGBAIntegerFormat,
  type Texture,
  UnsignedByteType,
  UnsignedIntType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'

const { TILE } = SAMPLING

/** How shaders read the targets. */
export interface TargetUniforms {
  rmCorners: Texture
  rmClasses: Texture
  rmCornerColor: Texture
  rmCornerSecondColor: Texture
  rmCornerShade: Texture
  rmPerCornerSpan: Vec2
  rmSamples: Texture
  /** 1 if colours are kept as a screen shows them, and 0 for unclamped light. */
  rmIsForScreen: number
}

/** What the tile passes draw into, and read from each other, for a picture of one size. */
export class TileTargets {
  /** Packed samples at the corners of tiles, and at pixels. One format spares a driver compiling the tracer twice. */
  readonly corners: WebGLRenderTarget
  readonly samples: WebGLRenderTarget
  /** Each tile's need, and its first corner's colours and shade. */
  readonly tiles: WebGLRenderTarget
  /** It is kept from frame to frame. */
  readonly picture: WebGLRenderTarget
  readonly tileCount: Vec2
  readonly uniforms: TargetUniforms
  readonly #all: WebGLRenderTarget[]

  /** `size` is in samples. */
  constructor(size: Vec2, isForScreen: boolean) {
    const color = { type: isForScreen ? UnsignedByteType : HalfFloatType, filters: true }
    const packed = { format: RGBAIntegerFormat, type: UnsignedIntType }
    this.#all = [
      (this.corners = createTarget(packed)),
      (this.samples = createTarget(packed)),
      (this.tiles = createTarget({ format: RedFormat }, color, { filters: true }, { filters: true })),
      (this.picture = createTarget(color)),
    ]

    const [columns, rows] = size.map((side) => Math.ceil(side / TILE))
    this.tileCount = [columns, rows]
    // One more than there are tiles, for the last corners. Each reads the corners of the ring around it.
    this.tiles.setSize(columns + 1, rows + 1)
    this.corners.setSize(TILE * Math.ceil((columns + 4) / TILE), TILE * Math.ceil((rows + 4) / TILE))
    for (const target of [this.samples, this.picture]) target.setSize(TILE * columns, TILE * rows)

    const [rmClasses, rmCornerColor, rmCornerSecondColor, rmCornerShade] = this.tiles.textures
    this.uniforms = {
      rmCorners: this.corners.texture,
      rmClasses,
      rmCornerColor,
      rmCornerSecondColor,
      rmCornerShade,
      rmPerCornerSpan: [1 / (TILE * this.tiles.width), 1 / (TILE * this.tiles.height)],
      rmSamples: this.samples.texture,
      rmIsForScreen: Number(isForScreen),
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

// The assets of `extrude` and `lathe`: a source, painted and measured as a 2D distance field.
import { BORDER, DistanceField, type Drawing, type ShapeSource } from '@raymarch-kit/field'
import type { FieldShape } from '@raymarch-kit/scene'
import type { DataTexture, Texture } from 'three'
import { type Asset, ASSET_PATH, type BakedField } from '../assets/asset.ts'
import { paintInkColors } from './ink-colors.ts'
import { soften } from './soften.ts'

/** The field gets up to four times this many texels, however large the source and its margins are. */
const TEXELS = 1e5
/** In texels. The ink's box is that of whole ones, and softening may move the outline past it. */
const OUTLINE_SLACK = 1

export interface OutlineOptions {
  readonly isVolatile: boolean
  /** For a source with units of its own: where its origin lies in its drawing, and the source pixels in one of them. */
  readonly frame?: { readonly origin: readonly number[]; readonly pixelsPerUnit: number }
}

function describe({ uniforms, drawing }: DistanceField, { frame }: OutlineOptions): BakedField | null {
  const texture = uniforms.rmField.value!
  if (texture.image.width === 1) return null
  const halfGrid = uniforms.rmFieldSize.value.toArray().slice(0, 2)
  const size = halfGrid.map((half) => 2 * (half - BORDER) + 1)
  const [x, y, scale] = uniforms.rmFieldPlacement.value.toArray()
  const ownFrame: FieldShape['frame'] = frame && {
    origin: [x + scale * frame.origin[0], y + scale * frame.origin[1]],
    texelsPerUnit: scale * frame.pixelsPerUnit,
  }
  const [width, height] = halfGrid.map((half) => 2 * half + 1)
  const painted = { left: -x - width / 2, top: -y - height / 2, width, height }
  let colors: Texture | undefined
  return {
    texture,
    halfGrid,
    size,
    halfBox: size.map((side) => side / 2 + OUTLINE_SLACK),
    lipschitz: soften(texture),
    frame: ownFrame,
    paintColors: () => (colors ??= paintInkColors(drawing as Drawing, scale, painted, texture)),
  }
}

export function outlineOf(source: ShapeSource, options: OutlineOptions): Asset<BakedField> {
  const field = new DistanceField(ASSET_PATH)
  let texture: DataTexture | null = null
  let baked: BakedField | null | undefined
  return {
    isVolatile: options.isVolatile,
    poll() {
      field.update(source, (_, { width, height }) => Math.sqrt(TEXELS / (width * height)))
      if (field.uniforms.rmField.value !== texture) baked = describe(field, options)
      texture = field.uniforms.rmField.value
      return baked
    },
  }
}

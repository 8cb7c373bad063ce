import type { StoredField } from '@raymarch-kit/scene'
import {
  Data3DTexture,
  DataArrayTexture,
  HalfFloatType,
  LinearFilter,
  RedFormat,
  Vector3,
  type WebGLRenderer,
} from 'three'
import type { BakedField } from './asset.ts'
import { packShelves } from './shelves.ts'

/** The longest sides that every phone takes. */
const SIDES = { outlines: 4096, volumes: 2048 }
/** A texture is kept for smaller contents, until they fill less than this share of it. */
const LEAST_FILL = 1 / 2
/** One that has to grow gets this much more, so that the fields which follow don't each move all the others. */
const GROWTH = 1.25

export type AtlasPlace = Pick<StoredField, 'centre' | 'texel'>

export const sidesOf = ({ texture: { image } }: BakedField): number[] => [
  image.width,
  image.height,
  'depth' in image ? image.depth : 1,
]

export const product = (sides: readonly number[]): number => sides.reduce((all, side) => all * side)

/** One texture that holds many fields: outlines on the pages of an array, or volumes side by side. */
export class FieldAtlas {
  texture: DataArrayTexture | Data3DTexture | null = null
  readonly #kind: keyof typeof SIDES
  #sides: number[] = [0, 0, 0]
  /** Each field's first texel. */
  #corners = new Map<BakedField, Vector3>()
  #uploaded = new Set<BakedField>()

  constructor(kind: keyof typeof SIDES) {
    this.#kind = kind
  }

  /** Makes room for just these. Those that it holds already stay first, and so mostly where they are. */
  arrange(wanted: ReadonlySet<BakedField>): void {
    const fields = [...new Set([...this.#corners.keys(), ...wanted])].filter((field) => wanted.has(field))
    const sizes = fields.map(sidesOf).map(([width, height, depth]) => ({ width, height, depth }))
    const { places, width, height, pages } = packShelves(sizes, SIDES[this.#kind])
    const pageDepth = Math.max(1, ...sizes.map(({ depth }) => depth))
    const corners = places.map(({ x, y, page }) => new Vector3(x, y, page * pageDepth))
    const isInPlace = (field: BakedField, index: number): boolean =>
      this.#uploaded.has(field) && this.#corners.get(field)!.equals(corners[index])
    this.#uploaded = new Set(fields.filter(isInPlace))
    this.#corners = new Map(fields.map((field, index) => [field, corners[index]]))
    this.#resize([width, height, pages * pageDepth], fields.length > 2 ? GROWTH : 1)
  }

  placeOf(field: BakedField): AtlasPlace {
    const corner = this.#corners.get(field)!.toArray()
    const centre = sidesOf(field).map((side, axis) => (corner[axis] + side / 2) / this.#sides[axis])
    if (this.#kind === 'outlines') centre[2] = corner[2]
    return { centre, texel: this.#sides.map((side) => 1 / side) }
  }

  /** Sends the fields that the GPU lacks. The texture has no copy of its own in memory. */
  upload(renderer: WebGLRenderer): void {
    for (const [field, corner] of this.#corners) {
      if (!this.#uploaded.has(field)) renderer.copyTextureToTexture(field.texture, this.texture!, null, corner)
      this.#uploaded.add(field)
    }
  }

  /** Frees the texture on the GPU. The next `upload` fills it again. */
  dispose(): void {
    this.texture?.dispose()
    this.#uploaded.clear()
  }

  #resize(needed: number[], growth: number): void {
    const fits = needed.every((side, axis) => side <= this.#sides[axis])
    if (fits && product(needed) >= LEAST_FILL * product(this.#sides)) return
    this.dispose()
    const grown = (side: number): number => Math.min(Math.ceil(growth * side), SIDES[this.#kind])
    const [width, height, depth] = (this.#sides = [grown(needed[0]), grown(needed[1]), needed[2]])
    if (width === 0) return void (this.texture = null)
    const texture = new (this.#kind === 'volumes' ? Data3DTexture : DataArrayTexture)(null, width, height, depth)
    texture.source.dataReady = false
    const settings = { format: RedFormat, type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter }
    this.texture = Object.assign(texture, settings, { needsUpdate: true })
  }
}

// An asset is a logo, a mesh or an image, on its way to becoming texels. Every scene that names the same one shares it.
import type { CheckedNode, FieldShape } from '@raymarch-kit/scene'
import type { BufferAttribute, Data3DTexture, DataTexture, InterleavedBufferAttribute, Texture } from 'three'

/** An asset serves many nodes, so its errors start with this, which each node replaces with its own path. */
export const ASSET_PATH = 'asset'

/** Signed distances in texels, as half floats. The texture only holds them, and is never drawn with. */
export interface BakedField extends FieldShape {
  readonly texture: DataTexture | Data3DTexture
  /** Paints the colours of its source over its even part. It gives the same texture each time. */
  readonly paintColors?: () => Texture
}

export interface Asset<Content> {
  /** Whether its content may change unannounced, as text does when a web font arrives. */
  readonly isVolatile: boolean
  /** Gives `undefined` while it loads, and `null` if it is empty. It throws if it failed. */
  poll(): Content | null | undefined
  /** Stops whatever work it has in hand, until it is next polled. */
  pause?(): void
}

/** Finds the asset of a node whose field is baked. */
export type FieldLoader = (node: CheckedNode) => Asset<BakedField>

/** It goes up whenever three is told that an attribute needs an update. */
export const versionOf = (attribute: BufferAttribute | InterleavedBufferAttribute): number =>
  ('data' in attribute ? attribute.data : attribute).version

/** Finds assets again by their sources, for as long as something else holds them. */
export class SharedAssets<Source, Content> {
  readonly #known = new Set<WeakRef<Asset<Content> & { source: Source; hasFailed: boolean }>>()
  readonly #create: (source: Source) => Asset<Content>
  readonly #areSame: (a: Source, b: Source) => boolean

  constructor(create: (source: Source) => Asset<Content>, areSame: (a: Source, b: Source) => boolean = Object.is) {
    this.#create = create
    this.#areSame = areSame
  }

  /** One that has failed is not shared, so a new scene tries again. */
  of(source: Source): Asset<Content> {
    for (const reference of this.#known) {
      const known = reference.deref()
      if (!known || known.hasFailed) this.#known.delete(reference)
      else if (this.#areSame(known.source, source)) return known
    }
    const asset = this.#create(source)
    const shared = {
      source,
      hasFailed: false,
      isVolatile: asset.isVolatile,
      pause: () => asset.pause?.(),
      poll(): Content | null | undefined {
        shared.hasFailed = true
        const content = asset.poll()
        shared.hasFailed = false
        return content
      },
    }
    this.#known.add(new WeakRef(shared))
    return shared
  }
}

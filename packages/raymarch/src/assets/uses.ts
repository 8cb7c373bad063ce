// Which assets a checked scene draws with.
import { asError, type BakedValue, type CheckedNode, type Value, ValueError } from '@raymarch-kit/scene'
import type { BufferGeometry, Texture } from 'three'
import { type Asset, ASSET_PATH, type BakedField, type FieldLoader, versionOf } from './asset.ts'
import { imageOf } from './images.ts'

/** Those that differ. Each image takes a layer, of which every GPU has 256. */
const MOST_ASSETS = 64

export interface FieldUse {
  readonly node: CheckedNode
  readonly value: BakedValue
  readonly asset: Asset<BakedField>
  /** The node's `editsOf` when `asset` was found. */
  readonly edits: string
}

export interface ImageUse {
  readonly value: Value
  readonly path: string
  readonly asset: Asset<Texture>
}

export interface Uses {
  readonly fields: FieldUse[]
  readonly images: readonly ImageUse[]
}

/** Calls `attempt`, and gives whatever it throws the path of the one who asked. */
export function asAt<Result>(path: string, attempt: () => Result): Result {
  try {
    return attempt()
  } catch (thrown) {
    const { message } = asError(thrown)
    if (!(thrown instanceof ValueError)) throw new ValueError(path, message)
    if (!thrown.path.startsWith(ASSET_PATH)) throw thrown
    throw new ValueError(path + thrown.path.slice(ASSET_PATH.length), message.slice(`${thrown.path}: `.length))
  }
}

/** What a model's bake depends on that can change while its node stays: a number, and a geometry's contents. */
export function editsOf({ values: { detail, geometry } }: CheckedNode): string {
  const position = (geometry?.input as BufferGeometry | undefined)?.attributes.position
  return detail ? `${detail.number} ${position?.count} ${position && versionOf(position)}` : ''
}

export const fieldUseOf = (node: CheckedNode, load: FieldLoader): FieldUse => ({
  node,
  value: node.values.baked as BakedValue,
  asset: asAt(node.path, () => load(node)),
  edits: editsOf(node),
})

/** Throws for too many assets, and for any that is known to be wrong at once. */
export function usesOf(shapes: readonly CheckedNode[], load: FieldLoader): Uses {
  const fields = shapes.filter(({ values }) => values.baked).map((node) => fieldUseOf(node, load))
  const maps = new Set(shapes.map(({ surface }) => surface.map).filter((map) => map.given && map.word === undefined))
  const images = [...maps].map((value) => ({
    value,
    path: value.path,
    asset: asAt(value.path, () => imageOf(value.input)),
  }))
  const paths = new Map<Asset<unknown>, string>()
  for (const { asset, path } of [...fields.map((use) => ({ ...use, path: use.node.path })), ...images]) {
    if (!paths.has(asset)) paths.set(asset, path)
    if (paths.size > MOST_ASSETS) {
      throw new ValueError(
        path,
        `more than ${MOST_ASSETS} different extrusions, lathes, models and images in one scene`,
      )
    }
  }
  for (const [asset, path] of paths) asAt(path, () => asset.poll())
  return { fields, images }
}

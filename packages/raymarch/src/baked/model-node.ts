// The module of `model`.
import { bakeVolume, Job, loadModel, type Part, watchPromise } from '@raymarch-kit/field'
import { model } from '@raymarch-kit/scene'
import { type BufferAttribute, type BufferGeometry, Matrix4 } from 'three'
import { type Asset, ASSET_PATH, type BakedField, type FieldLoader, SharedAssets, versionOf } from '../assets/asset.ts'
import margin from './margin.glsl'
import modelBlock from './model.glsl'

interface Source {
  /** Equal for sources that bake alike. */
  readonly key: string
  readonly given: string | BufferGeometry
  readonly detail: number
}

const hashes = /* @__PURE__ */ new WeakMap<object, { version: number; hash: string }>()

/** Two rounds of FNV-1a over an attribute's bytes, which is done again only when three would upload it again. */
function hashOf(attribute: BufferGeometry['attributes'][string] | BufferAttribute | null | undefined): string {
  if (!attribute) return ''
  const version = versionOf(attribute)
  const known = hashes.get(attribute)
  if (known?.version === version) return known.hash
  const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = attribute.array
  const Words = BYTES_PER_ELEMENT >= 4 ? Int32Array : Uint8Array
  const words = new Words(buffer as ArrayBuffer, byteOffset, byteLength / Words.BYTES_PER_ELEMENT)
  let [first, second] = [0x811c9dc5, 0x811c9dc5]
  for (let at = 0; at < words.length; at++) {
    // A product never carries a high bit down, so each round folds them in.
    first = Math.imul(first ^ words[at] ^ (first >>> 15), 0x01000193)
    second = Math.imul(second ^ words[at] ^ (second >>> 13), 0x5bd1e995)
  }
  const hash = String([first, second, attribute.count, 'offset' in attribute && attribute.offset])
  hashes.set(attribute, { version, hash })
  return hash
}

/** By content, since a geometry that is made in a component's body is a new object on each render. */
function keyOf({ index, attributes, drawRange }: BufferGeometry): string {
  return String([[index, attributes.position, attributes.normal].map(hashOf), drawRange.start, drawRange.count])
}

function bake({ given, detail }: Source): Asset<BakedField> {
  const path = `${ASSET_PATH}.${typeof given === 'string' ? 'url' : 'geometry'}`
  let watch: (() => Part[] | undefined) | undefined =
    typeof given === 'string'
      ? watchPromise(loadModel(given, path))
      : () => [{ geometry: given, matrix: new Matrix4() }]
  let job: Job<BakedField> | undefined
  return {
    isVolatile: typeof given !== 'string',
    pause: () => job?.pause(),
    poll() {
      const parts = watch?.()
      if (parts) [job, watch] = [new Job(bakeVolume(parts, detail, path)), undefined]
      return job?.poll()
    },
  }
}

const models = /* @__PURE__ */ new SharedAssets(bake, (a, b) => a.key === b.key && a.detail === b.detail)

export const definitions = { model }
export const blocks = [margin, modelBlock]
export const load: FieldLoader = ({ values: { url, geometry, detail } }) => {
  const given = (url.given ? url : geometry).input as Source['given']
  return models.of({ key: typeof given === 'string' ? given : keyOf(given), given, detail: detail.number })
}

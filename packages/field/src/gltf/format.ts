// The parts of glTF 2.0 that say where triangles are. three's GLTFLoader would read them, but it also keeps 10 kB of
// three's classes in the bundle of every app, whether or not that has a model.

interface Slice {
  readonly byteOffset?: number
}

export interface BufferView extends Slice {
  readonly buffer: number
  readonly byteLength: number
  readonly byteStride?: number
  readonly extensions?: Readonly<Record<string, BufferView & { count: number; mode: string; filter?: string }>>
}

export interface Accessor extends Slice {
  readonly bufferView?: number
  readonly componentType: number
  readonly normalized?: boolean
  readonly count: number
  readonly type: string
  readonly sparse?: {
    readonly count: number
    readonly indices: Slice & { readonly bufferView: number; readonly componentType: number }
    readonly values: Slice & { readonly bufferView: number }
  }
}

/** The index of an accessor, by name. */
export type Attributes = Readonly<Record<string, number | undefined>>

export interface Primitive {
  readonly attributes: Attributes
  readonly indices?: number
  readonly mode?: number
  readonly targets?: readonly Attributes[]
}

export interface GltfNode {
  readonly children?: readonly number[]
  readonly matrix?: number[]
  readonly translation?: readonly number[]
  readonly rotation?: readonly number[]
  readonly scale?: readonly number[]
  readonly mesh?: number
  readonly skin?: number
  readonly weights?: readonly number[]
  readonly extensions?: { readonly EXT_mesh_gpu_instancing?: { readonly attributes: Attributes } }
}

export interface Gltf {
  readonly asset?: { readonly version?: string }
  readonly extensionsRequired?: readonly string[]
  readonly scene?: number
  readonly scenes?: readonly { readonly nodes?: readonly number[] }[]
  readonly nodes?: readonly GltfNode[]
  readonly meshes?: readonly { readonly primitives: readonly Primitive[]; readonly weights?: readonly number[] }[]
  readonly skins?: readonly { readonly joints: readonly number[]; readonly inverseBindMatrices?: number }[]
  readonly accessors?: readonly Accessor[]
  readonly bufferViews?: readonly BufferView[]
  readonly buffers?: readonly { readonly uri?: string }[]
}

/** Why a file can't be used, as a whole sentence. Any other error means that it is damaged. */
export class Refusal extends Error {}

export function itemOf<Item>(list: readonly Item[] | undefined, index: number, kind: string): Item {
  const item = list?.[index]
  if (!item) throw new Error(`it has no ${kind} ${index}`)
  return item
}

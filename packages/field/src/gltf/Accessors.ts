import { MOST_TRIANGLES } from '../volume/triangles.ts'
import { Breaks } from '../volume/slices.ts'
import { type Accessor, type Gltf, itemOf, Refusal } from './format.ts'

const WIDTHS: Readonly<Record<string, number>> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }
/** By their WebGL constants: the getter, the bytes, and what stands for 1 where numbers are normalized. */
const COMPONENTS = {
  5120: ['getInt8', 1, 127],
  5121: ['getUint8', 1, 255],
  5122: ['getInt16', 2, 32_767],
  5123: ['getUint16', 2, 65_535],
  5125: ['getUint32', 4, 1],
  5126: ['getFloat32', 4, 1],
} as const
const ITEMS_A_STEP = 20_000

/** Remembers each index's result. */
function once<Result>(read: (index: number) => Result): (index: number) => Result {
  const results = new Map<number, Result>()
  return (index) => results.get(index) ?? results.set(index, read(index)).get(index)!
}

/** Reads a glTF's lists of numbers, and fetches only the buffers that those are in. */
export class Accessors {
  readonly breaks: Breaks = new Breaks()
  /** An accessor's numbers. A 32-bit float holds any index of a model that is within the limit. */
  readonly read: (index: number) => Promise<Float32Array> = once((index) =>
    this.#readAccessor(itemOf(this.#gltf.accessors, index, 'accessor')),
  )
  readonly #view = once((index) => this.#readView(index))
  readonly #buffer: (index: number) => Promise<Uint8Array>
  readonly #gltf: Gltf

  constructor(gltf: Gltf, loadBuffer: (index: number) => Promise<Uint8Array>) {
    this.#gltf = gltf
    this.#buffer = once(loadBuffer)
  }

  async #readView(index: number): Promise<Uint8Array> {
    const view = itemOf(this.#gltf.bufferViews, index, 'buffer view')
    const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression
    const { buffer, byteOffset = 0, byteLength } = packed ?? view
    const bytes = (await this.#buffer(buffer)).subarray(byteOffset, byteOffset + byteLength)
    if (bytes.length < byteLength) throw new Error(`buffer ${buffer} is cut short`)
    if (!packed) return bytes
    // It starts WebAssembly as it loads, so only a file that needs it fetches it.
    const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js')
    return MeshoptDecoder.decodeGltfBufferAsync(packed.count, packed.byteStride!, bytes, packed.mode, packed.filter)
  }

  async #readDense({
    bufferView,
    byteOffset = 0,
    componentType,
    normalized,
    count,
    type,
  }: Accessor): Promise<Float32Array> {
    if (count > 3 * MOST_TRIANGLES) throw new Refusal(`It has more than ${MOST_TRIANGLES} triangles. Simplify it`)
    const width = WIDTHS[type]
    const component = COMPONENTS[componentType as keyof typeof COMPONENTS]
    if (!width || !component) throw new Error(`an accessor has the unknown type ${type} of ${componentType}`)
    const numbers = new Float32Array(width * count)
    if (bufferView === undefined) return numbers
    const bytes = await this.#view(bufferView)
    const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    const [getter, size, one] = component
    const stride = this.#gltf.bufferViews![bufferView].byteStride || width * size
    for (let item = 0; item < count; item++) {
      for (let part = 0; part < width; part++) {
        const number = data[getter](byteOffset + item * stride + part * size, true)
        numbers[item * width + part] = normalized ? Math.max(number / one, -1) : number
      }
      if (item % ITEMS_A_STEP === 0) await this.breaks.take()
    }
    return numbers
  }

  async #readAccessor(accessor: Accessor): Promise<Float32Array> {
    const numbers = await this.#readDense(accessor)
    if (!accessor.sparse) return numbers
    const { count, indices, values } = accessor.sparse
    const width = WIDTHS[accessor.type]
    const items = await this.#readDense({ ...indices, count, type: 'SCALAR' })
    const replacements = await this.#readDense({ ...accessor, byteOffset: 0, ...values, count })
    items.forEach((item, at) => numbers.set(replacements.subarray(at * width, (at + 1) * width), item * width))
    return numbers
  }
}

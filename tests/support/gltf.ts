// Writes small glTF files by hand, as the specification lays them out.
import type { BufferGeometry } from 'three'

type Numbers = Float32Array | Uint32Array | Uint16Array | Int16Array | Uint8Array
type Json = Record<string, unknown>

const COMPONENT_TYPES = { Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 }
const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4, MAT4: 16 }

const padding = (length: number): number => -length & 3

export class GltfWriter {
  readonly accessors: Json[] = []
  readonly bufferViews: Json[] = []
  readonly bytes: number[] = []

  view(numbers: Numbers, fields: Json = {}): number {
    const { byteLength } = numbers
    this.bufferViews.push({ buffer: 0, byteOffset: this.bytes.length, byteLength, ...fields })
    for (const byte of [...new Uint8Array(numbers.buffer), ...new Uint8Array(padding(byteLength))])
      this.bytes.push(byte)
    return this.bufferViews.length - 1
  }

  accessor(numbers: Numbers, type: keyof typeof WIDTHS, fields: Json = {}, view: Json = {}): number {
    const componentType = COMPONENT_TYPES[numbers.constructor.name as keyof typeof COMPONENT_TYPES]
    const count = numbers.length / WIDTHS[type]
    return this.accessors.push({ bufferView: this.view(numbers, view), componentType, type, count, ...fields }) - 1
  }

  primitive({ attributes, index }: BufferGeometry): { attributes: Json; indices?: number } {
    return {
      attributes: { POSITION: this.accessor(attributes.position.array as Float32Array, 'VEC3') },
      indices: index ? this.accessor(index.array as Uint16Array, 'SCALAR') : undefined,
    }
  }

  /** The text of a `.gltf`, whose buffer is at `uri`. By default it is in the text itself. */
  text(fields: Json, uri: string | null = `data:application/octet-stream;base64,${this.#base64}`): string {
    const { accessors, bufferViews } = this
    const buffers = [{ byteLength: this.bytes.length, uri: uri ?? undefined }]
    const scenes = [{ nodes: [0] }]
    return JSON.stringify({ asset: { version: '2.0' }, scenes, accessors, bufferViews, buffers, ...fields }, null, 1)
  }

  glb(fields: Json): Blob {
    const text = this.text(fields, null)
    const json = text + ' '.repeat(padding(text.length))
    const { length } = this.bytes
    const [header, binary] = [Uint32Array.of(2, 28 + json.length + length, json.length), Uint32Array.of(length)]
    return new Blob(['glTF', header, 'JSON', json, binary, 'BIN\0', Uint8Array.from(this.bytes)])
  }

  get #base64(): string {
    return btoa(this.bytes.map((byte) => String.fromCharCode(byte)).join(''))
  }
}

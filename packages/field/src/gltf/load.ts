// A glTF file → its meshes, with none of its materials or images. Only a model with a `url` fetches this module.
import { asError } from '@raymarch-kit/scene'
import { fetchFile, loadFailure, WEB_PAGE } from '../fetch-file.ts'
import type { Part } from '../volume/triangles.ts'
import { Accessors } from './Accessors.ts'
import { type Gltf, itemOf, Refusal } from './format.ts'
import { readParts } from './parts.ts'

const MOST_MEGABYTES = 100
const SIGNATURE_BYTES = 256
/** A `.glb` has a header, and then chunks that each start with their length and type: its JSON, and its buffer. */
const GLB = { header: 12, chunkHeader: 8, version: 4 }
const OLD_VERSION = 'It is not glTF 2.0. Export it again'

async function fetchWithinLimit(url: string, describe: (cause: string) => string): Promise<Blob> {
  const file = await fetchFile(url, (cause) => new Refusal(describe(cause)))
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal(describe(`It is larger than ${MOST_MEGABYTES} MB`))
  if (WEB_PAGE.start.test(await startOf(file))) throw new Refusal(describe(WEB_PAGE.cause))
  return file
}

const startOf = (file: Blob): Promise<string> => file.slice(0, SIGNATURE_BYTES).text()

async function unpack(file: Blob): Promise<{ json: Blob; binary?: Blob }> {
  const start = await startOf(file)
  if (/^\s*\{/.test(start)) return { json: file }
  if (start.startsWith('version https://git-lfs')) throw new Refusal('It is a Git LFS pointer, and not the file itself')
  if (!start.startsWith('glTF')) throw new Refusal('It is neither a .glb nor a .gltf file')
  const jsonStart = GLB.header + GLB.chunkHeader
  const header = new DataView(await file.slice(0, jsonStart).arrayBuffer())
  if (header.getUint32(GLB.version, true) !== 2) throw new Refusal(OLD_VERSION)
  const jsonEnd = jsonStart + header.getUint32(GLB.header, true)
  return { json: file.slice(jsonStart, jsonEnd), binary: file.slice(jsonEnd + GLB.chunkHeader) }
}

async function read(url: string): Promise<Part[]> {
  const { json, binary } = await unpack(await fetchWithinLimit(url, String))
  // Some exporters pad the JSON with zeros, where the format asks for spaces.
  const text = await json.text()
  const gltf = JSON.parse(text.slice(0, text.lastIndexOf('}') + 1 || undefined)) as Gltf
  if (!gltf.asset) throw new Refusal('It is JSON, but not a glTF')
  if (!String(gltf.asset.version).startsWith('2')) throw new Refusal(OLD_VERSION)
  if (gltf.extensionsRequired?.includes('KHR_draco_mesh_compression')) {
    throw new Refusal('It is compressed with Draco. Export it with meshopt compression, or with none')
  }
  async function loadBuffer(index: number): Promise<Uint8Array> {
    const { uri } = itemOf(gltf.buffers, index, 'buffer')
    if (uri === undefined) return new Uint8Array(await itemOf([binary!], index, 'data for buffer').arrayBuffer())
    const describe = (cause: string): string => `Its buffer ${uri.slice(0, SIGNATURE_BYTES)} can't be read. ${cause}`
    const base = new URL(url, document.baseURI)
    if (!URL.canParse(uri, base)) throw new Refusal(describe(`A ${base.protocol} URL has no files beside it`))
    return new Uint8Array(await (await fetchWithinLimit(new URL(uri, base).href, describe)).arrayBuffer())
  }
  return readParts(gltf, new Accessors(gltf, loadBuffer))
}

export async function loadGltf(url: string, path: string): Promise<Part[]> {
  try {
    return await read(url)
  } catch (error) {
    const { message } = asError(error)
    throw loadFailure('model', url, path, error instanceof Refusal ? message : `It is damaged: ${message}`)
  }
}

// A glTF file → its meshes, with none of its materials or images. Only a model with a `url` fetches this module.
import { asError, type ValueError } from '@raymarch-kit/scene'
import { LoaderUtils, MeshBasicMaterial, type Object3D } from 'three'
import { type GLTFLoaderPlugin, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { fetchFile, loadFailure, WEB_PAGE } from '../fetch-file.ts'

const MOST_MEGABYTES = 100
const SIGNATURE = /^\s*(glTF|\{)/
const SIGNATURE_BYTES = 256

const withoutMaterials = (): GLTFLoaderPlugin => ({
  name: 'raymarch_without_materials',
  loadMaterial: () => Promise.resolve(new MeshBasicMaterial()),
})

/** It starts WebAssembly as it loads, so only a file that needs it fetches it. */
const meshoptOnDemand = {
  supported: true,
  async decodeGltfBufferAsync(count: number, size: number, source: Uint8Array, mode: string, filter?: string) {
    const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js')
    return MeshoptDecoder.decodeGltfBufferAsync(count, size, source, mode, filter)
  },
}

function explain({ message }: Error): string {
  if (/draco/i.test(message)) return 'It is compressed with Draco. Export it with meshopt compression, or with none'
  return `It is damaged, or a file that it refers to is missing (${message.replace('THREE.GLTFLoader: ', '')})`
}

export async function loadGltf(url: string, path: string): Promise<Object3D> {
  const failure = (cause: string): ValueError => loadFailure('model', url, path, cause)
  const file = await fetchFile(url, failure)
  if (file.size > MOST_MEGABYTES * 1e6) throw failure(`It is larger than ${MOST_MEGABYTES} MB`)
  const start = await file.slice(0, SIGNATURE_BYTES).text()
  if (WEB_PAGE.start.test(start)) throw failure(WEB_PAGE.cause)
  if (!SIGNATURE.test(start)) throw failure('It is neither a .glb nor a .gltf file')
  const loader = new GLTFLoader().register(withoutMaterials).setMeshoptDecoder(meshoptOnDemand as never)
  try {
    const { scene } = await loader.parseAsync(await file.arrayBuffer(), LoaderUtils.extractUrlBase(url))
    if (!scene) throw new Error('it has no scene')
    return scene
  } catch (error) {
    throw failure(explain(asError(error)))
  }
}

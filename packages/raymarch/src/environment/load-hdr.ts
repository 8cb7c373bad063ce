// A Radiance `.hdr` file as a texture.
import { fetchFile, loadFailure } from '@raymarch-kit/field'
import { asError } from '@raymarch-kit/scene'
import { DataTexture, HalfFloatType, LinearFilter, type Texture } from 'three'
import { readHdr } from './read-hdr.ts'

export async function loadHdr(url: string): Promise<Texture> {
  const failure = (cause: string): Error => loadFailure('environment', url, 'environment', cause)
  const bytes = await (await fetchFile(url, failure)).arrayBuffer()
  try {
    const { halves, width, height } = readHdr(new Uint8Array(bytes))
    const settings = { type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true }
    return Object.assign(new DataTexture(halves, width, height), settings)
  } catch (error) {
    throw failure(asError(error).message)
  }
}

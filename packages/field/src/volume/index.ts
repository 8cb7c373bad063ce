// A mesh as a signed distance field.
import type { Object3D } from 'three'

export { finish, Job } from './slices.ts'
export { bakeVolume } from './volume.ts'

/** The meshes of the glTF file at `url`. `path` is its name in errors. */
export const loadModel = async (url: string, path: string): Promise<Object3D> =>
  (await import('./gltf.ts')).loadGltf(url, path)

// A mesh as a signed distance field.
import type { Part } from './triangles.ts'

export { finish, Job, nextTask } from './slices.ts'
export type { Part }
export { bakeVolume } from './volume.ts'

/** The meshes of the glTF file at `url`. `path` is its name in errors. */
export const loadModel = async (url: string, path: string): Promise<Part[]> =>
  (await import('../gltf/load.ts')).loadGltf(url, path)

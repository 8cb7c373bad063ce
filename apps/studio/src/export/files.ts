import {
  type ExportOptions,
  type ExportSource,
  renderImage,
  renderVideo,
  sceneOf,
  toGeometry,
} from 'raymarch-kit/export'
import { stringifyScene, ValueError } from 'raymarch-kit/scene'
import { type BufferGeometry, Mesh, MeshStandardMaterial } from 'three'

export interface Size {
  width?: number
  height?: number
}

/** Makes a file of what a canvas shows. `job` has its `onProgress` and its `signal`. */
export type MakeFile = (canvas: ExportSource, job: ExportOptions, size: Size) => Promise<Blob>

export const png: MakeFile = (canvas, job, size) => renderImage(canvas, { ...job, ...size })

export const mp4: MakeFile = async (canvas, job, size) => {
  const scene = await sceneOf(canvas)
  // With no length, a video is one turn of the scene's loop.
  return renderVideo(canvas, { ...job, ...size, seconds: scene?.loop ? undefined : 5 })
}

/** A landscape has no end, so the part that the camera looks at is cut out of it. */
const geometryOf = (canvas: ExportSource, job: ExportOptions): Promise<BufferGeometry> =>
  toGeometry(canvas, job).catch((error: unknown) => {
    if (!(error instanceof ValueError && error.path === 'bounds')) throw error
    return toGeometry(canvas, { ...job, bounds: 'view' })
  })

export const glb: MakeFile = async (canvas, job) => {
  const { GLTFExporter } = await import('three/addons/exporters/GLTFExporter.js')
  const mesh = new Mesh(await geometryOf(canvas, job), new MeshStandardMaterial({ vertexColors: true, roughness: 0.5 }))
  return new Blob([(await new GLTFExporter().parseAsync(mesh, { binary: true })) as ArrayBuffer])
}

export const stl: MakeFile = async (canvas, job) => {
  const { STLExporter } = await import('three/addons/exporters/STLExporter.js')
  // A printer's up is z.
  const geometry = (await geometryOf(canvas, job)).rotateX(Math.PI / 2)
  return new Blob([new STLExporter().parse(new Mesh(geometry), { binary: true })])
}

export const json: MakeFile = async (canvas) => new Blob([stringifyScene((await sceneOf(canvas))!)])

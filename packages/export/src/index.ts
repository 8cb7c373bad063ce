// The entry `raymarch-kit/export`.
export { type GeometryOptions, toGeometry } from './mesh/to-geometry.ts'
export type { ExportOptions } from './options.ts'
export { type ImageOptions, renderImage } from './picture/render-image.ts'
export { renderVideo, type VideoOptions } from './picture/render-video.ts'
export { type ExportSource, sceneOf } from './subject.ts'

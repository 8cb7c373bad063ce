// The entry `raymarch-kit/scene`. It needs no other package and no page, so it runs on a server.
export { ValueError } from './errors.ts'
export { parseScene, type SceneFile } from './file/parse.ts'
export { stringifyScene } from './file/stringify.ts'
export type { ColorValue, Frame, Live, Source, Vec2, Vec3 } from './frame.ts'
export * from './motion/helpers.ts'
export type { Keys, Motion, Pointer, Rate, Spring, Sum, Wave } from './motion/types.ts'
export type { Preset } from './preset.ts'
export type * from './types.ts'

// The entry `raymarch-kit/scene`. It needs no other package and no page, so it runs on a server.
export { ValueError } from './errors.ts'
export { parseScene, type SceneFile } from './file/parse.ts'
export { stringifyScene } from './file/stringify.ts'
export type { ColorValue, Frame, Live, Vec2, Vec3 } from './frame.ts'
export type { Preset } from './preset.ts'
export type * from './types.ts'

export type { Light2D, Shadow2DFrame, Shadow2DOptions } from './options.ts'
export { Shadow2DMaterial } from './Shadow2DMaterial.ts'

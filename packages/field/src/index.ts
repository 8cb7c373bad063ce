// Text, images and canvases as a signed distance field: source → drawing → pixels → coverage → outline → distances → texture.
export { BORDER } from './coverage.ts'
export { DistanceField } from './DistanceField.ts'
export { MARGIN } from './distances.ts'
export type { Drawing } from './drawing.ts'
export { default as FIELD_GLSL } from './field.glsl'
export { sameSource, type ShapeSource } from './source.ts'
export { type TextSource, watchText } from './text.ts'

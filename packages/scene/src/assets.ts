// An asset is an image, a logo or a mesh that a scene draws from a texture. A material loads it, and says here where it is.
import type { Value } from './Value.ts'

export { BakedValue, type FieldShape, type StoredField } from './nodes/baked/BakedValue.ts'
export { type PathData, readPathData } from './nodes/baked/path-data.ts'
export { extrude } from './nodes/shapes/extrude.ts'
export { lathe, profileOf } from './nodes/shapes/lathe.ts'
export { model } from './nodes/shapes/model.ts'

const numbersOfImages = /* @__PURE__ */ new WeakMap<Value, number[]>()

/** Of the image that `value` names: its layer, its width over its height, 1 once it has loaded, and its revision. */
export function assetNumbers(value: Value): number[] {
  if (!numbersOfImages.has(value)) numbersOfImages.set(value, [0, 1, 0, 0])
  return numbersOfImages.get(value)!
}

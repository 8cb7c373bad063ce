// The entry `raymarch-kit/three`.
export { DistanceField, type Drawing, FIELD_GLSL, type ShapeSource, type TextSource } from '@raymarch-kit/field'
export { ShaderError, type UniformValue, type UniformValues } from '@raymarch-kit/gpu'
export {
  countEvaluations,
  extrude,
  type ExtrudeFields,
  Picker,
  RaymarchMesh,
  type ShapeHit,
  StandaloneMaterial as RaymarchMaterial,
} from '@raymarch-kit/raymarch'
export { type Frame, type Light, type Live, type Scene, type SceneNode, ValueError } from '@raymarch-kit/scene'
export * from '@raymarch-kit/shadertoy'
export * from '@raymarch-kit/shadow2d'

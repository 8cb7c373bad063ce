'use client'

// A scene's JSX. Each component takes the fields of its data, under the same names.
import { modulesFor } from '@raymarch-kit/raymarch'
import {
  type CameraFields,
  capitalized,
  type ColorValue,
  type FogFields,
  type LightFields,
  type Live,
  type NodeFields,
  type NodeOf,
  type NodeType,
  type SkyFields,
} from '@raymarch-kit/scene'
import type { ReactNode } from 'react'
import type { ShapeHandlers } from './handlers.ts'
import { type PartComponent, partComponent } from './part-component.ts'

export type NodeProps<Type extends NodeType> = NodeFields<Type> &
  ShapeHandlers &
  ('children' extends keyof NodeOf<Type> ? { children?: ReactNode } : unknown)

export type SkyProps = SkyFields & {
  /** One colour for the whole sky, or `'transparent'`. */
  color?: Live<ColorValue>
}

function node<Type extends NodeType>(type: Type): PartComponent<NodeProps<Type>> {
  return partComponent(capitalized(type), 'node', type)
}

export const Sphere = /* @__PURE__ */ node('sphere')
export const Box = /* @__PURE__ */ node('box')
export const Torus = /* @__PURE__ */ node('torus')
export const Plane = /* @__PURE__ */ node('plane')
export const Capsule = /* @__PURE__ */ node('capsule')
export const Cylinder = /* @__PURE__ */ node('cylinder')
export const Cone = /* @__PURE__ */ node('cone')
export const Octahedron = /* @__PURE__ */ node('octahedron')
export const Ellipsoid = /* @__PURE__ */ node('ellipsoid')
export const Prism = /* @__PURE__ */ node('prism')
export const Tube = /* @__PURE__ */ node('tube')
export const Lathe = /* @__PURE__ */ node('lathe')
export const Model = /* @__PURE__ */ node('model')
export const Union = /* @__PURE__ */ node('union')
export const Subtract = /* @__PURE__ */ node('subtract')
export const Intersect = /* @__PURE__ */ node('intersect')
export const Repeat = /* @__PURE__ */ node('repeat')
export const Mirror = /* @__PURE__ */ node('mirror')
export const Twist = /* @__PURE__ */ node('twist')
export const Bend = /* @__PURE__ */ node('bend')
export const Displace = /* @__PURE__ */ node('displace')
export const Shell = /* @__PURE__ */ node('shell')
export const Inflate = /* @__PURE__ */ node('inflate')
export const Stretch = /* @__PURE__ */ node('stretch')
export const Radial = /* @__PURE__ */ node('radial')
export const Morph = /* @__PURE__ */ node('morph')
export const Cloud = /* @__PURE__ */ node('cloud')
export const Paint = /* @__PURE__ */ node('paint')
export const Glsl = /* @__PURE__ */ partComponent<NodeProps<'glsl'>>('Glsl', 'node', (fields) => {
  const node = { ...fields, type: 'glsl' } as NodeOf<'glsl'>
  // A canvas that is out of view reads no children, yet may be printed. It reports a failure when it does read them.
  for (const module of modulesFor({ shapes: [node] })) module.load().catch(() => {})
  return node
})

export const DirectionalLight = /* @__PURE__ */ partComponent<LightFields<'directional'>>(
  'DirectionalLight',
  'light',
  'directional',
)
export const PointLight = /* @__PURE__ */ partComponent<LightFields<'point'>>('PointLight', 'light', 'point')
export const SpotLight = /* @__PURE__ */ partComponent<LightFields<'spot'>>('SpotLight', 'light', 'spot')
export const Camera = /* @__PURE__ */ partComponent<CameraFields>('Camera', 'camera')
export const Sky = /* @__PURE__ */ partComponent<SkyProps>('Sky', 'sky')
export const Fog = /* @__PURE__ */ partComponent<FogFields>('Fog', 'fog')

// What users write, derived from the declarations of the parameters.
import type { ColorValue, Live } from './frame.ts'
import type { LIGHTS } from './lights/index.ts'
import type { NODES } from './nodes/index.ts'
import type { Fields } from './parameter.ts'
import type { CAMERA, FOG, GLOW, OCCLUSION, SETTINGS, SKY } from './settings/index.ts'
import type { ANCHOR } from './space/anchor.ts'
import type { TRANSFORM } from './space/Placement.ts'
import type { SURFACE } from './surface.ts'

export type NodeType = keyof typeof NODES

/** `false`, `null` and `undefined` are passed over, so that an item may be conditional. */
export type List<Item> = readonly (Item | false | null | undefined)[]

export type SurfaceFields = Fields<typeof SURFACE>

/** A node's fields, without its `type` and `children`. */
export type NodeFields<Type extends NodeType> = Fields<(typeof NODES)[Type]['parameters']> &
  Fields<typeof TRANSFORM> &
  Fields<typeof ANCHOR> &
  SurfaceFields & {
    /** Names its function in the generated shader. */
    name?: string
    /** `false` leaves it out of the scene, with its children. */
    visible?: boolean
  }

export type NodeOf<Type extends NodeType> = { type: Type } & NodeFields<Type> &
  ((typeof NODES)[Type]['role'] extends 'shape' ? unknown : Parent)

interface Parent {
  children?: List<SceneNode>
}

export type SceneNode = { [Type in NodeType]: NodeOf<Type> }[NodeType]

export type LightType = keyof typeof LIGHTS
export type LightFields<Type extends LightType> = Fields<(typeof LIGHTS)[Type]['parameters']>
export type Light = { [Type in LightType]: { type: Type } & LightFields<Type> }[LightType]

export type CameraFields = Fields<typeof CAMERA>
export type SkyFields = Fields<typeof SKY>
export type FogFields = Fields<typeof FOG>
export type OcclusionFields = Fields<typeof OCCLUSION>
export type GlowFields = Fields<typeof GLOW>
export type SceneSettings = Fields<typeof SETTINGS>

export interface Scene extends SceneSettings {
  /** The format of a scene's file. */
  version?: 1
  /** Where an editor finds the file's JSON Schema. */
  $schema?: string
  shapes: List<SceneNode>
  camera?: CameraFields
  /** Giving any replaces the default sun. */
  lights?: List<Light>
  /** A flat colour, `'transparent'`, or a gradient. */
  sky?: Live<ColorValue> | SkyFields
  fog?: FogFields
  occlusion?: OcclusionFields | false
  glow?: GlowFields
}

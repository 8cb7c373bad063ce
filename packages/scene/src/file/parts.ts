// The declarations of the objects that a scene is made of, for whatever walks one as data.
import { LIGHTS } from '../lights/index.ts'
import type { MotionParameters } from '../motion/definition.ts'
import { MOTIONS } from '../motion/index.ts'
import { NODES } from '../nodes/index.ts'
import type { ParameterSet } from '../parameter.ts'
import { CAMERA, FOG, GLOW, OCCLUSION, SKY } from '../settings/index.ts'
import { ANCHOR } from '../space/anchor.ts'
import { TRANSFORM } from '../space/Placement.ts'
import { SURFACE } from '../surface.ts'

/** The objects that stand directly in a scene, in the order of a file. */
export const SECTIONS: Readonly<Record<string, ParameterSet>> = {
  camera: CAMERA,
  sky: SKY,
  fog: FOG,
  occlusion: OCCLUSION,
  glow: GLOW,
}

type Table = Readonly<Record<string, { readonly parameters: ParameterSet }>>

/** The parameters of one entry of a table, or none if `name` isn't one. */
function parametersIn(table: Table, name: unknown): ParameterSet {
  return typeof name === 'string' && Object.hasOwn(table, name) ? table[name].parameters : {}
}

/** Those that every node takes. */
export const sharedParameters = (): ParameterSet => ({ ...ANCHOR, ...TRANSFORM, ...SURFACE })

export const ownParameters = (type: unknown): ParameterSet => parametersIn(NODES, type)
export const lightParameters = (type: unknown): ParameterSet => parametersIn(LIGHTS, type)
export const motionParameters = (name: unknown): MotionParameters => parametersIn(MOTIONS, name)

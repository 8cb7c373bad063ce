// Each component of a scene renders an empty Group that carries its props. The tree of objects is then the scene.
import type { Object3D } from 'three'
import type { ShapeHandlers } from './handlers.ts'

/** What a component adds to the scene: a node, a light, or the scene's field of that name. */
export type Role = 'node' | 'light' | 'camera' | 'sky' | 'fog'

export interface Part {
  role: Role
  /** The component's props, as the scene's data spells them. */
  fields: Record<string, unknown>
  /** With a ref, anyone may move the object at any time. */
  hasRef: boolean
  handlers: ShapeHandlers
  hasHandler: boolean
}

export function partOf(object: Object3D): Part | undefined {
  return (object as { raymarchPart?: Part }).raymarchPart
}

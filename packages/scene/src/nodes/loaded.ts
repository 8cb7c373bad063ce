// The declarations that scenes are checked against. An app's bundle holds only the commonest, and fetches the rest.
import type { NodeType } from '../types.ts'
import type { NodeDefinition } from './definition.ts'
import { intersect, subtract, union } from './operators/booleans.ts'
import { repeat } from './operators/repeat.ts'
import { box } from './shapes/box.ts'
import { plane } from './shapes/plane.ts'
import { sphere } from './shapes/sphere.ts'
import { torus } from './shapes/torus.ts'

/** A type that isn't loaded is still named, for errors to list. */
export const loadedNodes: Record<NodeType, NodeDefinition | undefined> = {
  sphere,
  box,
  torus,
  plane,
  capsule: undefined,
  cylinder: undefined,
  cone: undefined,
  octahedron: undefined,
  ellipsoid: undefined,
  prism: undefined,
  tube: undefined,
  glsl: undefined,
  extrude: undefined,
  lathe: undefined,
  model: undefined,
  union,
  subtract,
  intersect,
  repeat,
  mirror: undefined,
  twist: undefined,
  bend: undefined,
  displace: undefined,
  shell: undefined,
  inflate: undefined,
  stretch: undefined,
  radial: undefined,
  morph: undefined,
  cloud: undefined,
  paint: undefined,
}

export function definitionOf(type: NodeType): NodeDefinition {
  const definition = loadedNodes[type]
  if (!definition) throw new Error(`raymarch-kit used code that it had not fetched: ${type}.`)
  return definition
}

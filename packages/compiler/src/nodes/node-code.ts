// What a type of node brings along when it is fetched.
import { addBlockFiles } from '@raymarch-kit/glsl'
import { type CheckedNode, loadedNodes, type NodeDefinition, type NodeType } from '@raymarch-kit/scene'
import type { Scope, WriteChild } from '../generate/scope.ts'
import type { FieldContext } from '../program/field.ts'
import type { FieldNode } from '../program/Program.ts'

/** Its own part of the compiler, for a node that its declaration alone doesn't describe. */
export interface NodeCompiler {
  /** Adds to what the compiler has built of it. If it sets `children`, they must have their surfaces. */
  build?(node: CheckedNode, field: FieldNode, context: FieldContext): void
  /** Writes a modifier whose `glsl` is `'own'`, at a point of its own space. Returns the variable that holds the result. */
  write?(node: FieldNode, point: string, writeChild: WriteChild, scope: Scope): string
}

/** The exports of a module of nodes. */
export interface NodeModule {
  readonly definitions: { readonly [Type in NodeType]?: NodeDefinition }
  /** GLSL files. A shader gets each, whole and in front of its own code, if it calls an `rm…` that the file defines. */
  readonly blocks?: readonly string[]
  readonly compilers?: { readonly [Type in NodeType]?: NodeCompiler }
}

export const nodeCompilers: { [Type in NodeType]?: NodeCompiler } = {}

/** The types whose modules have been added. */
export const addedTypes = /* @__PURE__ */ new Set<string>()

/** From now on, scenes with these nodes can be checked and compiled. */
export function addNodes(module: NodeModule): void {
  const types = Object.keys(module.definitions)
  if (addedTypes.has(types[0])) return
  for (const type of types) addedTypes.add(type)
  Object.assign(loadedNodes, module.definitions)
  Object.assign(nodeCompilers, module.compilers)
  addBlockFiles(module.blocks ?? [])
}

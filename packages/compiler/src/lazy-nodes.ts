// Nodes that are fetched by themselves. Only the tracer imports this, for the reason that lazy-crowds.ts gives.
import type { LazyModule, NodeType } from '@raymarch-kit/scene'
import { basicNodes } from './lazy-modules.ts'
import type { NodeModule } from './nodes/node-code.ts'

const OWN_MODULES: { readonly [Type in NodeType]?: LazyModule<NodeModule> } = {}

/** The module that holds a type which isn't in every bundle. */
export const nodeModuleOf = (type: NodeType): LazyModule<NodeModule> => OWN_MODULES[type] ?? basicNodes

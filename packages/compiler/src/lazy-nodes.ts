// Nodes that are fetched by themselves. Only the tracer imports this, for the reason that lazy-crowds.ts gives.
import { LazyModule, type NodeType } from '@raymarch-kit/scene'
import { airCompiler } from './air/lazy-air.ts'
import { basicNodes } from './lazy-modules.ts'
import type { NodeModule } from './nodes/node-code.ts'

const OWN_MODULES: { readonly [Type in NodeType]?: LazyModule<NodeModule> } = {
  cloud: airCompiler,
  morph: /* @__PURE__ */ new LazyModule(() => import('./nodes/morph.ts')),
  radial: /* @__PURE__ */ new LazyModule(() => import('./nodes/radial.ts')),
  tube: /* @__PURE__ */ new LazyModule(() => import('./nodes/tube.ts')),
}

/** The module that holds a type which isn't in every bundle. */
export const nodeModuleOf = (type: NodeType): LazyModule<NodeModule> => OWN_MODULES[type] ?? basicNodes

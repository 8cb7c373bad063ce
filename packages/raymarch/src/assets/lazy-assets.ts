// The code that loads logos, meshes and images. Only the tracer fetches it, as it does the rest of `late-modules`.
import { LazyModule } from '@raymarch-kit/scene'
import type { FieldLoader } from './asset.ts'

export const assetsModule = /* @__PURE__ */ new LazyModule(() => import('./SceneAssets.ts'))
export const outlineNodes = /* @__PURE__ */ new LazyModule(() => import('../baked/outline-nodes.ts'))
const modelNode = /* @__PURE__ */ new LazyModule(() => import('../baked/model-node.ts'))

/** The module of each type of node whose field is baked. */
export const BAKED_NODES = /* @__PURE__ */ new Map<unknown, LazyModule<{ load: FieldLoader }>>([
  ['extrude', outlineNodes],
  ['lathe', outlineNodes],
  ['model', modelNode],
])

// Code that shares much with the tracer. Only the tracer fetches it, so that bundlers keep what they share in one chunk.
import {
  addedTypes,
  addNodes,
  asksForPaint,
  crowdCompiler,
  MAX_UNROLLED_RUN,
  type NodeModule,
  nodeModuleOf,
  paintCompiler,
} from '@raymarch-kit/compiler'
import { LazyModule, loadedNodes, type NodeType, type Scene } from '@raymarch-kit/scene'
import { BUNDLED_TYPES, modulesFor } from './modules-for.ts'
import { assetsModule, BAKED_NODES } from './assets/lazy-assets.ts'
import { composingModulesFor } from './effects/lazy-effects.ts'

export const crowdListsModule = /* @__PURE__ */ new LazyModule(() => import('./CrowdLists.ts'))
export const orbitModule = /* @__PURE__ */ new LazyModule(() => import('./Orbit.ts'))
export const staleTilesModule = /* @__PURE__ */ new LazyModule(() => import('./changes/stale-tiles.ts'))

/** All the modules that a scene needs. Nodes whose module has come are made ready to be checked and compiled. */
export function lateModulesFor(scene: Partial<Scene> | undefined): LazyModule[] {
  let shapes = 0
  const found = modulesFor(scene, (fields, modules, isRepeat) => {
    const type = fields.type as NodeType
    if (type && !fields.children) shapes++
    if (isRepeat || shapes > MAX_UNROLLED_RUN) modules.add(crowdCompiler).add(crowdListsModule)
    if (asksForPaint(fields)) modules.add(paintCompiler)
    const baked = BAKED_NODES.get(type)
    if (baked || fields.map) modules.add(assetsModule)
    if (baked) modules.add(baked)
    else if (Object.hasOwn(loadedNodes, type) && !BUNDLED_TYPES.includes(type) && !addedTypes.has(type))
      modules.add(nodeModuleOf(type))
  })
  for (const module of found)
    if (module.isLoaded && 'definitions' in module.exports) addNodes(module.exports as NodeModule)
  return [...found, ...composingModulesFor({ ...scene }), ...(scene?.camera?.controls ? [orbitModule] : [])]
}

// Which code a scene needs beyond the tracer's. A canvas asks before it has the tracer, so this stays small.
import { userCodeReader } from '@raymarch-kit/compiler'
import type { LazyModule, Scene } from '@raymarch-kit/scene'

const MODULE_BY_NODE_TYPE = /* @__PURE__ */ new Map<unknown, LazyModule>([['glsl', userCodeReader]])

/** The scene hasn't been checked yet, so it may hold anything, even itself. */
export function modulesFor(scene: Partial<Scene> | undefined): LazyModule[] {
  const modules = new Set<LazyModule>()
  const items = new Set<unknown>([scene?.shapes])
  for (const item of items) {
    const { type, children } = Object(item) as { type?: unknown; children?: unknown }
    const module = MODULE_BY_NODE_TYPE.get(type)
    if (module) modules.add(module)
    if (children) items.add(children)
    if (Array.isArray(item)) item.forEach((child) => items.add(child))
  }
  return [...modules]
}

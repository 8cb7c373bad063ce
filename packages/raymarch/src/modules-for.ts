// Which code a scene needs beyond the tracer's. A canvas asks before it has the tracer, so this stays small.
import { LOOK_FIELDS, lookSources, userCodeReader } from '@raymarch-kit/compiler'
import type { LazyModule, Scene } from '@raymarch-kit/scene'

type Fields = Record<string, unknown>

/**
 * Calls `visit` for a scene and for each of its nodes and lists, and says whether any stood in several places. The scene
 * hasn't been checked yet, so it may hold anything, even itself.
 */
export function visitUnchecked(scene: Partial<Scene> | undefined, visit: (fields: Fields) => void): boolean {
  const items = new Set<unknown>([scene, scene?.shapes])
  let hasRepeats = false
  for (const item of items) {
    const fields = Object(item) as Fields
    visit(fields)
    for (const child of Array.isArray(item) ? (item as unknown[]) : [fields.children]) {
      hasRepeats ||= Boolean(child) && items.has(child)
      items.add(child)
    }
  }
  return hasRepeats
}

export function modulesFor(scene: Partial<Scene> | undefined): LazyModule[] {
  const modules = new Set<LazyModule>()
  visitUnchecked(scene, (fields) => {
    if (fields.type === 'glsl') modules.add(userCodeReader)
    if (LOOK_FIELDS.some((name) => fields[name] !== undefined)) modules.add(lookSources)
  })
  return [...modules]
}

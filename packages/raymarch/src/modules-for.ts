// Which code a scene needs beyond the tracer's. A canvas asks before it has the tracer, so this stays small.
import { basicNodes, LOOK_FIELDS, lookSources, userCodeReader } from '@raymarch-kit/compiler'
import type { LazyModule, Scene } from '@raymarch-kit/scene'

/** Those of a scene, a node or a list. They haven't been checked yet, so they may hold anything, even themselves. */
export type Fields = Record<string, unknown>

/** Adds what `fields` need to `modules`. `isRepeat` says that they have been met in another place too. */
export type ModuleRule = (fields: Fields, modules: Set<LazyModule>, isRepeat: boolean) => void

export const BUNDLED_TYPES = ['sphere', 'box', 'torus', 'plane', 'union', 'subtract', 'intersect', 'repeat']
/** These have modules of their own, which only the tracer fetches. */
const LATE_TYPES = ['tube', 'radial', 'morph', 'cloud', 'extrude', 'lathe', 'model']

/** Walks a scene for the modules that come beside the tracer, and for those that `addMore` finds. */
export function modulesFor(scene: Partial<Scene> | undefined, addMore?: ModuleRule): LazyModule[] {
  const lookFields = Object.values(LOOK_FIELDS).flat()
  const modules = new Set<LazyModule>()
  const items = new Set<unknown>([scene, scene?.shapes])
  for (const item of items) {
    // A list's methods, such as `map`, are no fields.
    const fields = (Array.isArray(item) ? {} : Object(item)) as Fields
    if (fields.type === 'glsl') modules.add(userCodeReader)
    if (fields.type && ![...BUNDLED_TYPES, ...LATE_TYPES].includes(fields.type as string)) modules.add(basicNodes)
    if (typeof fields.join === 'string') modules.add(basicNodes)
    if (lookFields.some((name) => fields[name] !== undefined)) modules.add(lookSources)
    addMore?.(fields, modules, false)
    for (const child of Array.isArray(item) ? (item as unknown[]) : [fields.children]) {
      if (child && items.has(child)) addMore?.({}, modules, true)
      items.add(child)
    }
  }
  return [...modules]
}

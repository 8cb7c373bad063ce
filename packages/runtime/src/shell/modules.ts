import { modulesFor } from '@raymarch-kit/raymarch'
import { LazyModule } from '@raymarch-kit/scene'
import { userMaterialModule } from '../engine/lazy-user-material.ts'
import type { CanvasOptions } from '../options.ts'

export const engineModule = /* @__PURE__ */ new LazyModule(() => import('../engine/Engine.ts'))

/** All the code that a canvas needs, known before any of it is there, so that no fetch has to wait for another. */
export function modulesOf({ scene, material, modules = [] }: CanvasOptions): LazyModule[] {
  const isUserMaterial = material && !('drive' in material)
  return [engineModule, ...modules, ...modulesFor(scene), ...(isUserMaterial ? [userMaterialModule] : [])]
}

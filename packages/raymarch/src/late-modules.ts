// Code that shares much with the tracer. Only the tracer fetches it, so that bundlers keep what they share in one chunk.
import { crowdCompiler, MAX_UNROLLED_RUN } from '@raymarch-kit/compiler'
import { LazyModule, type Scene } from '@raymarch-kit/scene'
import { visitUnchecked } from './modules-for.ts'

export const crowdListsModule = /* @__PURE__ */ new LazyModule(() => import('./CrowdLists.ts'))
export const orbitModule = /* @__PURE__ */ new LazyModule(() => import('./Orbit.ts'))
export const staleTilesModule = /* @__PURE__ */ new LazyModule(() => import('./changes/stale-tiles.ts'))

export function lateModulesFor(scene: Partial<Scene> | undefined): LazyModule[] {
  let shapes = 0
  const hasRepeats = visitUnchecked(scene, ({ type, children }) => (shapes += Number(Boolean(type) && !children)))
  const mayHaveCrowd = hasRepeats || shapes > MAX_UNROLLED_RUN
  return [...(mayHaveCrowd ? [crowdCompiler, crowdListsModule] : []), ...(scene?.camera?.controls ? [orbitModule] : [])]
}

// The code for the lens, the backdrop and what shows through glass. Only the tracer fetches it, as it does `late-modules`.
import { rareBlocks } from '@raymarch-kit/compiler'
import { type CheckedNode, type CheckedScene, LazyModule, type Scene } from '@raymarch-kit/scene'
import type { CompiledScene } from '../LiveScene.ts'

export const effectsModule = /* @__PURE__ */ new LazyModule(() => import('./Effects.ts'))
export const composerModule = /* @__PURE__ */ new LazyModule(() => import('./Composer.ts'))
export const backdropModule = /* @__PURE__ */ new LazyModule(() => import('./Backdrop.ts'))

/** What it takes to put a scene's picture together from more than its traced samples, if it has a lens or a backdrop. */
export function composingModulesFor({ bloom, grain, vignette, backdrop, camera }: Partial<Scene>): LazyModule[] {
  if ((bloom ?? grain ?? vignette ?? camera?.aperture ?? backdrop) === undefined) return []
  return [effectsModule, composerModule, rareBlocks, ...(backdrop ? [backdropModule] : [])]
}

export const isComposed = ({ settings: { bloom, grain, vignette, backdrop }, camera }: CheckedScene): boolean =>
  [bloom, grain, vignette, backdrop, camera.aperture].some(({ given }) => given)

/** Whether it has glass that may scatter light. */
export const isHazy = ({ surface: { glass, roughness, dispersion }, children }: CheckedNode): boolean =>
  children.length > 0 ? children.some(isHazy) : glass.given && (roughness.given || dispersion.given)

/** Glass counts if it is hazy, or may have more behind it than the tracer knows of. */
export const hasEffects = ({ checked, program: { features } }: CompiledScene): unknown =>
  isComposed(checked) || (features.GLASS && (features.TRANSPARENT || isHazy(checked.root!)))

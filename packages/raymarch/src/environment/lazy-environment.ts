// Only the tracer fetches it, as it does the rest of `late-modules`.
import { type CheckedScene, LazyModule } from '@raymarch-kit/scene'

/** For a scene that has a `mapOf`. */
export const environmentModule = /* @__PURE__ */ new LazyModule(() => import('./SceneEnvironment.ts'))

/** A scene's `environment`, if that is a texture or a URL. */
export function mapOf({ settings }: CheckedScene): unknown {
  const { input } = settings.environment
  return input === 'sky' || input === 'studio' ? undefined : input
}

// Only the tracer imports this, for the reason that lazy-crowds.ts gives.
import { LazyModule } from '@raymarch-kit/scene'

/** For a scene with a physical surface, a spot light, an environment map or a host's lights. */
export const lightCompiler = /* @__PURE__ */ new LazyModule(() => import('./light-compiler.ts'))

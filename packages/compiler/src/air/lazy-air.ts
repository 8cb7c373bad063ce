// Only the tracer imports this, for the reason that lazy-crowds.ts gives.
import { LazyModule } from '@raymarch-kit/scene'

/** For a scene with a `cloud` or with `fog.shafts`. */
export const airCompiler = /* @__PURE__ */ new LazyModule(() => import('./air-compiler.ts'))

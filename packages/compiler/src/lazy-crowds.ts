// Apart from lazy-modules.ts, which an app's first chunk holds. If that named this module, bundlers would cut the
// compiler into several chunks to share it.
import { LazyModule } from '@raymarch-kit/scene'

/** For a scene with more than `MAX_UNROLLED_RUN` shapes. */
export const crowdCompiler = /* @__PURE__ */ new LazyModule(() => import('./crowd-compiler.ts'))

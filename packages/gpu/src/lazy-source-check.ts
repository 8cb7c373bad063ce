import { LazyModule } from '@raymarch-kit/scene'

/** What checks the shaders of a user's own material. It has to be loaded before a `UserMaterial` is driven. */
export const sourceCheck = /* @__PURE__ */ new LazyModule(() => import('./source-check.ts'))

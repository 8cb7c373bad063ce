import { LazyModule } from '@raymarch-kit/scene'

/** For a canvas that draws a user's own ShaderMaterial. */
export const userMaterialModule = /* @__PURE__ */ new LazyModule(() => import('./user-material.ts'))

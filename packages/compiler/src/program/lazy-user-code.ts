import { LazyModule } from '@raymarch-kit/scene'

/** What reads the code of `glsl` nodes. It has to be loaded before a scene with one is built. */
export const userCodeReader = /* @__PURE__ */ new LazyModule<Pick<typeof import('./user-code.ts'), 'readUserCode'>>(
  () => import('./user-code.ts'),
)

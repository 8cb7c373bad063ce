import { LazyModule } from '../LazyModule.ts'

/** Keys and their easings, springs, the pointer, anchors, and the mixing of colours. */
export const motionModule = /* @__PURE__ */ new LazyModule(() => import('./more-motions.ts'))

import { LazyModule } from '@raymarch-kit/scene'

export const pageReaderModule = /* @__PURE__ */ new LazyModule(() => import('./PageReader.ts'))

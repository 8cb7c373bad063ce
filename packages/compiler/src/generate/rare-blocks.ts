import { RARE_FILES } from '@raymarch-kit/glsl'

export const blocks = /* @__PURE__ */ Object.values(RARE_FILES)

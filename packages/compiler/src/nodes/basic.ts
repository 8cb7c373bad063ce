// The small nodes that only some scenes have. Each is a declaration and a block, and together they are one fetch.
import { NODE_FILES } from '@raymarch-kit/glsl'

export { BASIC_NODES as definitions } from '@raymarch-kit/scene'
export const blocks = /* @__PURE__ */ Object.values(NODE_FILES)

// Only the tracer imports this, for the reason that lazy-crowds.ts gives.
import { LazyModule } from '@raymarch-kit/scene'

/** For a scene with a node that `asksForPaint`. */
export const paintCompiler = /* @__PURE__ */ new LazyModule(() => import('./paint-compiler.ts'))

/** Takes the fields of a node that hasn't been checked. */
export const asksForPaint = ({ type, color, space, motif, map, anisotropy }: Record<string, unknown>): unknown =>
  type === 'paint' || color === 'source' || space || motif || map || anisotropy !== undefined

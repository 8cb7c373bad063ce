// The parts of the compiler that most scenes do without. One has to be loaded before a scene that needs it is built.
import { LazyModule } from '@raymarch-kit/scene'

/** For a scene with a `glsl` node. */
export const userCodeReader = /* @__PURE__ */ new LazyModule(() => import('./program/user-code.ts'))

/** For a scene with a node that isn't in every bundle. */
export const basicNodes = /* @__PURE__ */ new LazyModule(() => import('./nodes/basic.ts'))

/** For a shader that matches `CALLS_RARE_BLOCK`. */
export const rareBlocks = /* @__PURE__ */ new LazyModule(() => import('./generate/rare-blocks.ts'))
export const CALLS_RARE_BLOCK =
  /rm(?:Attenuation|RangeCoefficients|WindowedFalloff|Noise|Hash|CellsNear|NextCell|Ellipsoid|Spheroid|Stretched)/

/** For a scene that gives any of `LOOK_FIELDS`. */
export const lookSources = /* @__PURE__ */ new LazyModule(() => import('./generate/look-sources.ts'))

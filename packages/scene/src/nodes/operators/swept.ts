// What the warps that turn space around an axis share.
import { ValueError } from '../../errors.ts'
import { isEndless } from '../../space/endless.ts'
import type { Extent } from '../../space/Extent.ts'
import type { Value } from '../../Value.ts'
import type { ModifierGlsl } from '../definition.ts'

/** Warps only within `reach` of the axis, where the Lipschitz constant holds. Further out it adds the distance to there. */
export const aroundAxis = (block: string, axis: string): ModifierGlsl => ({
  point: (point, [rate, reach]) => `${block}(rmWithin(${point}, ${axis}, ${reach}), ${rate})`,
  distance: (distance, point, [, reach]) => `rmBeyond(${distance}, ${point}, ${axis}, ${reach})`,
})

/** Sweeps `extent` around the origin, and returns the warp's shear at the rim, where it is greatest. */
export function sweptShear(extent: Extent, first: number, second: number, rate: Value, path: string): number {
  const radius = extent.sweep(first, second)
  if (isEndless(radius)) {
    throw new ValueError(
      `${path}.rate`,
      'cannot warp children without end; give a repeat a count, or a glsl node bounds',
    )
  }
  extent.curvatureRadius = 0
  return Math.abs(rate.number) * radius
}

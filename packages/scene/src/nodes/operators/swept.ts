import { ValueError } from '../../errors.ts'
import { type Extent, isEndless } from '../../Extent.ts'
import type { Value } from '../../Value.ts'

/** Sweeps `extent` around the origin, and returns the sideways slip for each unit along the warp at its rim. */
export function sweptShear(extent: Extent, first: number, second: number, rate: Value, path: string): number {
  const radius = extent.sweep(first, second)
  if (isEndless(radius)) {
    throw new ValueError(
      `${path}.rate`,
      'cannot warp children without end; give a repeat a count, or a glsl node bounds',
    )
  }
  extent.roundness = 0
  return Math.abs(rate.number) * radius
}

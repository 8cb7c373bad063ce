import { number, optional, POSITIVE } from '../../parameter.ts'
import type { Value } from '../../Value.ts'

/** A side that is less than this share of the longest is flat, and can't be fitted by. */
const FLAT = 1e-4

export const FIT = {
  width: optional(number(1, [0.1, 8], 'Its greatest width.', POSITIVE)),
  height: optional(number(1, [0.1, 4], 'Its greatest height. With no other limit, it is 1.', POSITIVE)),
}

/** The texels in a unit, for something of `size` that keeps its proportions within `limits`: its width, height and depth. */
export function texelsPerUnit(size: readonly number[], limits: readonly Value[]): number {
  const longest = Math.max(...size)
  const hasLimit = limits.some(({ given }) => given)
  const axes = hasLimit ? [...limits.keys()].filter((axis) => limits[axis].given) : [1]
  const isFlat = axes.every((axis) => size[axis] < FLAT * longest)
  return Math.max(...axes.map((axis) => (isFlat ? longest : size[axis]) / limits[axis].number))
}

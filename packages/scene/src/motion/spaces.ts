// From the world into a node's space, in the middle of a frame: its ancestors' values are read, but not yet measured.
import { transform } from '../space/linear.ts'
import { Placement } from '../space/Placement.ts'
import { LARGEST_NUMBER } from '../Value.ts'
import type { Space } from './context.ts'

/** The identity that a placement starts from: the world's, or that of a modifier's children. */
export const baseOf = (placement: Placement): Placement => (placement.parent ? baseOf(placement.parent) : placement)

function catchUp(placement: Placement): void {
  if (!placement.parent) return
  catchUp(placement.parent)
  placement.update()
}

/** A space that has shrunk to nothing has no place for a point, which then stands at its origin. */
export function toLocal(space: Space | undefined, point: readonly number[]): readonly number[] {
  if (!space) return point
  if (!(space instanceof Placement)) return space.fromOuter(toLocal(space.outer, point))
  catchUp(space)
  const offset = toLocal(baseOf(space).outer, point).map((part, axis) => part - space.origin[axis])
  return transform(space.inverse, offset).map((part) =>
    Math.abs(part) < LARGEST_NUMBER && !space.isCollapsed ? part : 0,
  )
}

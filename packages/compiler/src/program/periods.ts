// A plane or an endless `repeat` looks the same from any of its cells. In a scene that is shifted, the shader is given
// the cell nearest to its origin in place of the first, so that its numbers stay small however far the camera has gone.
import type { CheckedNode } from '@raymarch-kit/scene'

/** Two squares of its checker. */
const PLANE_PERIODS = [2, 0, 2]

export const isPeriodic = ({ type }: CheckedNode): boolean => type === 'plane' || type === 'repeat'

/** In the node's own space, and 0 along an axis where it doesn't repeat without end. */
const periodsOf = ({ type, values: { spacing, count } }: CheckedNode): number[] =>
  type === 'plane' ? PLANE_PERIODS : spacing.numbers.map((length, axis) => (count.numbers[axis] ? 0 : length))

/** The index of the cell that holds the origin of the node's parent. */
export function nearestCell(node: CheckedNode): number[] {
  const { inverse, origin } = node.placement
  return periodsOf(node).map((period, axis) => {
    const local = origin.reduce((sum, part, along) => sum - inverse[3 * axis + along] * part, 0)
    return period && Math.round(local / period)
  })
}

export function nearestCellCentre(node: CheckedNode): number[] {
  const periods = periodsOf(node)
  return node.placement.transformPoint(nearestCell(node).map((index, axis) => index * periods[axis]))
}

/** The phase of a `repeat`'s wave in that cell. */
export function nearestPhase(node: CheckedNode): number {
  const { phase, waveStep } = node.values
  return (
    nearestCell(node).reduce((sum, index, axis) => sum + index * waveStep.numbers[axis], phase.number) % (2 * Math.PI)
  )
}

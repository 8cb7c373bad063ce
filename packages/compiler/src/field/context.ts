// A node's numbers, as GLSL expressions.
import { type Argument, capitalized, type CheckedNode, Freedom, type Value } from '@raymarch-kit/scene'
import type { Crowd } from '../crowd/Crowd.ts'
import type { Plan } from '../plan.ts'
import { literal, type Slots } from '../Slots.ts'
import type { UserCode } from './UserCode.ts'

export interface Context {
  readonly slots: Slots
  readonly plan: Plan
  readonly userCode: UserCode
  /** Whether the shader counts the shapes that it evaluates. */
  readonly counts: boolean
  crowdName(crowd: Crowd): string
}

export const blockName = (type: string): string => `rm${capitalized(type)}`
export const argumentOf = ({ numbers }: Value): Argument => (numbers.length === 1 ? numbers[0] : numbers)

export function liveValue(value: Value, slots: Slots): string {
  return slots.once(value, () => slots.live(() => argumentOf(value), value.moves))
}

export function constantValue(value: Value, slots: Slots): string {
  return slots.once(value, () => slots.constant(() => argumentOf(value), value.moves))
}

export function argumentsOf(node: CheckedNode, { slots }: Context): string[] {
  const { definition, values, children } = node
  return slots.once(node, () => {
    if (!definition.toArguments) return Object.values(values).map((value) => constantValue(value, slots))
    const read = (): Argument[] => definition.toArguments!(values, children[0]?.extent)
    const moves = Object.values(values).some((value) => value.moves)
    // A modifier's may follow its children's extent, which a `blend` changes.
    return read().map((_, index) =>
      children[0] ? slots.live(() => read()[index], node.moves) : slots.constant(() => read()[index], moves),
    )
  })
}

export function blendOf(node: CheckedNode, { slots }: Context): string | undefined {
  if (!node.values.blend.given) return undefined
  return slots.once(node, () => slots.live(() => node.blend, node.values.blend.moves || node.placement.turns))
}

/** A fixed matrix times a vector, leaving out the terms that are 0: most turns are about one axis. */
function product(matrix: readonly number[], vector: string): string {
  const terms = (row: number): string[] =>
    ['x', 'y', 'z'].flatMap((axis, column) =>
      Math.abs(matrix[row + column]) < 1e-12 ? [] : `${literal(matrix[row + column])} * (${vector}).${axis}`,
    )
  if (matrix.every((entry) => Math.abs(entry) >= 1e-12)) return `(${vector}) * mat3(${matrix.map(literal).join(', ')})`
  return `vec3(${[0, 3, 6].map((row) => terms(row).join(' + ') || '0.0').join(', ')})`
}

/** A direction of the parent's space in the node's own. */
export function turned({ placement }: CheckedNode, direction: string, { slots }: Context): string {
  if (placement.freedom < Freedom.turn) return direction
  if (slots.bakes && !placement.turns) return product(placement.inverse, direction)
  const row = (start: number): string => slots.live(() => placement.inverse.slice(start, start + 3), placement.turns)
  return `(${direction}) * mat3(${slots.once(placement, () => [0, 3, 6].map(row).join(', '))})`
}

/** A point of the parent's space in the node's own. */
export function placed(node: CheckedNode, point: string, context: Context): string {
  const { origin, freedom, travels } = node.placement
  if (freedom === Freedom.none) return point
  return turned(
    node,
    `${point} - ${context.slots.once(origin, () => context.slots.constant(() => origin, travels))}`,
    context,
  )
}

/** A distance of the node's own space in its parent's, never too long. A plane's is exact. */
export function scaled(node: CheckedNode, gap: string, { slots }: Context): string {
  const { placement, type, extent } = node
  if (placement.freedom < Freedom.scale) return gap
  const read = (): number =>
    type === 'plane' ? 1 / Math.hypot(...placement.inverse.slice(3, 6)) : placement.leastScale
  return `${gap} * ${slots.once(extent, () => slots.constant(read, placement.turns))}`
}

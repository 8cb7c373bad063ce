// What can be told of a part of a scene from its structure alone, whatever its values become.
import { type CheckedNode, Freedom } from '@raymarch-kit/scene'
import { Crowd } from './crowd/Crowd.ts'
import type { Operand } from './plan.ts'

/** Evaluating fewer shapes than this costs less than deciding whether to. */
const FEWEST_GUARDED = 4

/** Whether any node at or under `operand` passes `test`. */
function holds(operand: Operand, test: (node: CheckedNode) => boolean): boolean {
  return operand instanceof Crowd
    ? operand.members.some((member) => holds(member, test))
    : test(operand) || operand.children.some((child) => holds(child, test))
}

export const isCostly = (operand: Operand): boolean =>
  operand instanceof Crowd || holds(operand, ({ type, shapeCount }) => type === 'glsl' || shapeCount >= FEWEST_GUARDED)

export const canBeSteep = (operand: Operand): boolean =>
  holds(operand, ({ type }) => ['twist', 'bend', 'displace', 'glsl'].includes(type))

export const canBeSlack = (operand: Operand): boolean =>
  holds(operand, ({ placement }) => placement.freedom === Freedom.scale)

/** Whether its extent can change without a new shader. */
export const canChange = (operand: Operand): boolean =>
  operand instanceof Crowd || holds(operand, ({ moves, values }) => moves || values.blend?.given)

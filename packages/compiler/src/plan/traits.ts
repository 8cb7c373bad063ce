// What can be told of a part of a scene from its structure alone, whatever its values become.
import { alongEachAxis, type CheckedNode, type ShapeDefinition, TransformKind } from '@raymarch-kit/scene'
import { isCrowd, type Operand, profileOf } from './plan.ts'

/** Evaluating fewer shapes than this costs less than deciding whether to. */
const FEWEST_COSTLY_SHAPES = 4

/** Whether any node that shapes `operand` passes `test`. */
function holds(operand: Operand, test: (node: CheckedNode) => boolean): boolean {
  return isCrowd(operand)
    ? operand.members.some((member) => holds(member, test))
    : test(operand) ||
        operand.children.some((child, index) => !(index > 0 && operand.type === 'paint') && holds(child, test))
}

export const isCostly = (operand: Operand): boolean =>
  isCrowd(operand) ||
  holds(operand, ({ definition, shapeCount }) => 'isCostly' in definition || shapeCount >= FEWEST_COSTLY_SHAPES)

export const mayRaiseLipschitz = (operand: Operand): boolean =>
  holds(operand, ({ definition }) => definition.role !== 'boolean' && definition.raisesLipschitz)

/** Stairs have sharp edges, however round the shapes that they join. */
export const hasProfile = (operand: Operand): boolean => holds(operand, (node) => profileOf(node) > 0)

/** An uneven scale makes a field fall short of the distance to its box. */
export const mayRaiseBoundError = (operand: Operand): boolean =>
  holds(operand, ({ placement }) => placement.kind === TransformKind.affine)

/** Whether it takes any scale into its size, and so stays exact. */
export const absorbsAnyScale = ({ definition, values }: CheckedNode): boolean =>
  (definition as ShapeDefinition).absorbScale === alongEachAxis && !values.round?.given

export const mayBeInexact = (operand: Operand): boolean =>
  holds(operand, (node) => {
    const { definition, values, extent, mayStretch } = node
    const keepsExact = definition.role === 'boolean' ? !values.blend.given : absorbsAnyScale(node)
    return extent.isInexact || (mayStretch && !keepsExact)
  })

/** Whether its extent can change without a new shader. */
export const hasLiveExtent = (operand: Operand): boolean =>
  isCrowd(operand) ||
  holds(operand, ({ type, moves, values }) => moves || values.blend?.given || type === 'morph' || type === 'tube')

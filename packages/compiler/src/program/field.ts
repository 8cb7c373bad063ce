// Turns a checked node into a program's node.
import { type Argument, type CheckedNode, TransformKind } from '@raymarch-kit/scene'
import { isCrowd, type Operand, type Plan } from '../plan/plan.ts'
import type { Inputs } from './Inputs.ts'
import type { CellVariation, FieldNode, FieldOperand, Input } from './Program.ts'
import type { Surfaces } from './Surfaces.ts'

export interface FieldContext {
  readonly plan: Plan
  readonly surfaces: Surfaces
  readonly inputs: Inputs
  /** The `glsl` nodes that have been met so far. */
  readonly userNodes: CheckedNode[]
}

const operandsOf = (node: CheckedNode, plan: Plan): readonly Operand[] => plan.operands.get(node) ?? node.children

/** A plane's normal in its parent's space, of any length. */
export const planeGradient = ({ placement }: CheckedNode): number[] => placement.inverse.slice(3, 6)

function buildArguments(node: CheckedNode, inputs: Inputs): Input[] {
  const { definition, values, children } = node
  if (definition.role === 'boolean' || !definition.toArguments) {
    return Object.values(values).map((value) => inputs.bakeableValue(value))
  }
  const read = (): Argument[] => definition.toArguments!(values, children[0]?.extent)
  // A modifier's arguments may follow its children's extent, which a `blend` changes.
  return read().map((_, index) =>
    children[0] ? inputs.live(() => read()[index], node.moves) : inputs.bakeable(() => read()[index], node.valuesMove),
  )
}

function buildRepeat(node: CheckedNode, inputs: Inputs): Pick<FieldNode, 'args' | 'search'> {
  const { spacing, count, jitter, shrink, wave, seed, phase, waveStep } = node.values
  const [{ definition, placement }] = node.children
  const isCentred = definition.role === 'shape' && definition.isSymmetric && placement.kind === TransformKind.none
  const input = inputs.bakeableValue.bind(inputs)
  // The nearest of such copies is always the one in the point's own cell.
  if (isCentred && !jitter.given && !shrink.given && !wave.given) return { args: [input(spacing), input(count)] }

  const args = buildArguments(node, inputs)
  const search: CellVariation = {
    seed: jitter.given || shrink.given ? input(seed) : undefined,
    jitter: jitter.given ? input(jitter) : undefined,
    wave: wave.given ? { offset: input(wave), phase: input(phase), step: input(waveStep) } : undefined,
    shrink: shrink.given ? input(shrink) : undefined,
  }
  return { args, search }
}

function buildDistance(node: CheckedNode, context: FieldContext): FieldNode {
  const { inputs, plan, userNodes } = context
  const { type, definition, values, placement } = node
  const { kind, linearMoves, originMoves } = placement
  const field: FieldNode = { type }
  const buildChildren = (): FieldOperand[] =>
    operandsOf(node, plan).map((operand) =>
      isCrowd(operand) ? { crowd: operand.index } : buildDistance(operand, context),
    )

  // A boolean's transform is already part of its children's.
  if (definition.role === 'boolean') {
    if (values.blend.given) field.blend = inputs.live(() => node.blend, values.blend.moves || linearMoves)
    field.children = buildChildren()
    return field
  }

  if (kind >= TransformKind.translation) field.origin = inputs.bakeable(() => placement.origin, originMoves)
  if (kind >= TransformKind.rotation) {
    field.inverse = [0, 3, 6].map((row) => inputs.bakeable(() => placement.inverse.slice(row, row + 3), linearMoves))
  }
  if (type === 'glsl') field.userCode = userNodes.push(node) - 1
  else if (definition.role === 'modifier' && definition.glsl === 'grid') Object.assign(field, buildRepeat(node, inputs))
  else field.args = buildArguments(node, inputs)
  if (definition.role === 'modifier') {
    field.variant = definition.variant?.(values)
    field.children = buildChildren()
  }
  if (kind === TransformKind.affine) {
    // The least scale never makes a distance too long. A plane's can be exact.
    const read = type === 'plane' ? () => 1 / Math.hypot(...planeGradient(node)) : () => placement.minScale
    field.scale = inputs.bakeable(read, linearMoves)
  }
  return field
}

function addSurfaces(node: CheckedNode, field: FieldNode, context: FieldContext): void {
  field.surface = context.surfaces.build(node, context.inputs)
  if (field.surface) return
  operandsOf(node, context.plan).forEach((operand, index) => {
    if (!isCrowd(operand)) addSurfaces(operand, field.children![index] as FieldNode, context)
  })
}

/** The surface's inputs come after all of the distance's, so that a march fetches fewer texels of a record. */
export function buildField(node: CheckedNode, context: FieldContext): FieldNode {
  const field = buildDistance(node, context)
  addSurfaces(node, field, context)
  return field
}

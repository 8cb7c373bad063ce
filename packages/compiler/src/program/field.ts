// Turns a checked node into a program's node.
import { addBoxMargin, type Argument, type CheckedNode, Extent, TransformKind } from '@raymarch-kit/scene'
import { nodeCompilers } from '../nodes/node-code.ts'
import { isCrowd, type Operand, type Plan, profileOf } from '../plan/plan.ts'
import { absorbsAnyScale, hasLiveExtent } from '../plan/traits.ts'
import type { Inputs } from './Inputs.ts'
import type { Table } from './layout.ts'
import { isPeriodic, nearestCell, nearestCellCentre, nearestPhase } from './periods.ts'
import type { CellVariation, FieldNode, FieldOperand, Input } from './Program.ts'
import type { SceneScale } from './SceneScale.ts'
import type { Surfaces } from './Surfaces.ts'

export interface FieldContext {
  readonly plan: Plan
  readonly surfaces: Surfaces
  readonly inputs: Inputs
  /** The `glsl` nodes that have been met so far. */
  readonly userNodes: CheckedNode[]
  readonly table: Table
  readonly scale: SceneScale
  /** Whether the scene's origin follows its camera. */
  readonly isShifted: boolean
}

const operandsOf = (node: CheckedNode, plan: Plan): readonly Operand[] => plan.operands.get(node) ?? node.children

/** A plane's normal in its parent's space, of any length. */
export const planeGradient = ({ placement }: CheckedNode): number[] => placement.inverse.slice(3, 6)

/** Whether the shape is resized, by a scale that it takes in or by the faces that it opens, without a new shader. */
const isResizedLive = ({ mayStretch, placement, target, moves, valuesMove }: CheckedNode): boolean =>
  (mayStretch && (placement.linearMoves || valuesMove)) || (target !== undefined && (moves || hasLiveExtent(target)))

/** `stretch` gives nothing while the scale is even. */
function buildBox(
  node: CheckedNode,
  inputs: Inputs,
  extent: () => Extent,
  stretch: () => readonly number[] | undefined,
): FieldNode['box'] {
  const moves = hasLiveExtent(node) || isResizedLive(node)
  const padded = (): Extent => {
    const box = new Extent()
    if (stretch()) box.enclose([{ extent: extent() }])
    return addBoxMargin(box)
  }
  return {
    stretch: inputs.bakeable(() => stretch() ?? [0, 0, 0], moves),
    centre: inputs.bakeable(() => padded().centre, moves),
    halfSize: inputs.bakeable(() => padded().halfSize, moves),
  }
}

function buildArguments(node: CheckedNode, inputs: Inputs): Input[] {
  const { definition, values, children } = node
  if (definition.role === 'boolean' || !definition.toArguments) {
    return Object.values(values).map((value) => inputs.bakeableValue(value))
  }
  const read = (): Argument[] => definition.toArguments!(values, (children[0] ?? node.ownSpace).extent)
  // A modifier's arguments may follow its children's extent, which a `blend` changes.
  return read().map((_, index) =>
    children[0]
      ? inputs.live(() => read()[index], node.moves)
      : inputs.bakeable(() => read()[index], node.valuesMove || isResizedLive(node)),
  )
}

function buildRepeat(node: CheckedNode, { inputs, isShifted }: FieldContext): Pick<FieldNode, 'args' | 'search'> {
  const { spacing, count, jitter, shrink, wave, seed, phase, waveStep } = node.values
  const [{ definition, placement }] = node.children
  const isCentred = definition.role === 'shape' && definition.isSymmetric && placement.kind === TransformKind.none
  const input = inputs.bakeableValue.bind(inputs)
  // The nearest of such copies is always the one in the point's own cell.
  if (isCentred && !jitter.given && !shrink.given && !wave.given) return { args: [input(spacing), input(count)] }

  const args = buildArguments(node, inputs)
  const buildPhase = (): Input => (isShifted ? inputs.live(() => nearestPhase(node), true) : input(phase))
  const search: CellVariation = {
    firstCell: isShifted ? inputs.live(() => nearestCell(node), true) : undefined,
    seed: jitter.given || shrink.given ? input(seed) : undefined,
    jitter: jitter.given ? input(jitter) : undefined,
    wave: wave.given ? { offset: input(wave), phase: buildPhase(), step: input(waveStep) } : undefined,
    shrink: shrink.given ? input(shrink) : undefined,
  }
  return { args, search }
}

function buildPaint(node: CheckedNode, [base, ...painters]: FieldOperand[], inputs: Inputs): FieldNode {
  const lipschitz = (): number =>
    node.children.reduce((most, { extent }, index) => Math.max(most, index && extent.lipschitz), 1)
  const args = [inputs.live(() => node.blend, node.moves), inputs.live(lipschitz, node.moves)]
  return { type: 'paint', children: [base], painters, args }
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
    if (definition.onlyPaints) return buildPaint(node, buildChildren(), inputs)
    if (values.blend.given) field.blend = inputs.live(() => node.blend, values.blend.moves || linearMoves)
    if (profileOf(node)) field.profile = { literal: profileOf(node) }
    field.children = buildChildren()
    // A blend's shapes are measured in its own space, so only its box can make up for that space's stretch.
    if (values.blend.given && node.mayStretch && !node.isBlended) {
      field.box = buildBox(
        node,
        inputs,
        () => node.extent,
        () => (placement.isUneven ? [1, 1, 1] : undefined),
      )
    }
    return field
  }

  // A plane is exact under any scale, and its checker is laid out in the space of its placement.
  const mayStretch = node.mayStretch && type !== 'plane'
  const isResized = isResizedLive(node)
  const spaceMoves = linearMoves || (mayStretch && node.valuesMove)
  if (node.target) field.origin = inputs.bakeable(() => node.ownSpace.origin, isResized)
  else if (context.isShifted && isPeriodic(node)) field.origin = inputs.live(() => nearestCellCentre(node), true)
  else if (kind >= TransformKind.translation) field.origin = inputs.bakeable(() => placement.origin, originMoves)
  if (kind >= TransformKind.rotation) {
    field.inverse = [0, 3, 6].map((row) =>
      inputs.bakeable(() => (mayStretch ? node.ownSpace : placement).inverse.slice(row, row + 3), spaceMoves),
    )
  }
  if (type === 'glsl') field.userCode = userNodes.push(node) - 1
  else if (definition.role === 'modifier' && definition.glsl === 'grid')
    Object.assign(field, buildRepeat(node, context))
  else if (type === 'sphere' && mayStretch) {
    field.variant = placement.scaleMoves ? 'spheroid' : 'ellipsoid'
    field.args = [inputs.bakeable(() => node.ownSpace.extent.high, node.valuesMove || isResized)]
  } else field.args = buildArguments(node, inputs)
  nodeCompilers[type]?.build?.(node, field, context)
  if (definition.role === 'modifier' && !field.children) {
    field.variant = definition.variant?.(values)
    field.children = buildChildren()
  }
  if (kind === TransformKind.affine) {
    // The least scale never makes a distance too long. A plane's can be exact.
    const read =
      type === 'plane'
        ? () => 1 / Math.hypot(...planeGradient(node))
        : () => (mayStretch ? node.ownSpace.scale : placement.minScale)
    field.scale = inputs.bakeable(read, spaceMoves)
    // A `blend` or the camera changes the fade of a shrunk shape, and never takes a new shader.
    field.fade = inputs.bakeable(() => node.fade, linearMoves || node.isShrunk)
  }
  if (mayStretch && !absorbsAnyScale(node)) {
    field.box = buildBox(
      node,
      inputs,
      () => node.ownSpace.extent,
      () => node.ownSpace.stretch,
    )
  }
  return field
}

function addSurfaces(node: CheckedNode, field: FieldNode, context: FieldContext): void {
  field.surface = context.surfaces.build(node, context.inputs)
  if (field.surface || 'keepsChildrenApart' in node.definition) return
  const built = field.children!.concat(field.painters ?? [])
  operandsOf(node, context.plan).forEach((operand, index) => {
    if (!isCrowd(operand)) addSurfaces(operand, built[index] as FieldNode, context)
  })
}

/** The surface's inputs come after all of the distance's, so that a march fetches fewer texels of a record. */
export function buildField(node: CheckedNode, context: FieldContext): FieldNode {
  const field = buildDistance(node, context)
  addSurfaces(node, field, context)
  return field
}

// The parts that a ray meets one by one: groups, each with its bounds, and planes.
import { type CheckedNode, type Extent, TransformKind } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import { isCrowd, type Operand, type Plan } from '../plan/plan.ts'
import { hasLiveExtent, hasProfile, isCostly, mayBeInexact, mayRaiseLipschitz } from '../plan/traits.ts'
import { buildField, type FieldContext, planeGradient } from './field.ts'
import type { Group, Input, Program } from './Program.ts'

/** A broader bulge would save few steps, and a flat one would let a ray step through everything. */
const MAX_CURVATURE_RADIUS = 2

export const extentOf = (operand: Operand, grids: readonly Grid[]): Extent =>
  (isCrowd(operand) ? grids[operand.index] : operand).extent

const normalize = (vector: readonly number[]): number[] => vector.map((part) => part / Math.hypot(...vector))

/**
 * The first plane, if the pass that fills in smooth tiles can paint its checker. That mixes two colours, so the plane's
 * light must be in proportion to its paint.
 */
export function filledPlaneOf({ planes: [plane] }: Plan): CheckedNode | undefined {
  if (!plane?.values.checker.given) return undefined
  const { blendColor, motif, map, metalness, glass, translucency } = plane.surface
  return [blendColor, motif, map, metalness, glass, translucency].some(({ given }) => given) ? undefined : plane
}

/** The limit grows with a large scene's scale, so a radius that it cuts short can't be compiled in. */
function buildOvershoot(group: Operand, { inputs, scale }: FieldContext): Input {
  const read = (grids: readonly Grid[]): number =>
    Math.sqrt(Math.min(extentOf(group, grids).curvatureRadius, MAX_CURVATURE_RADIUS * Math.max(1, scale.unit)))
  const isLimited = isCrowd(group) || group.extent.curvatureRadius > MAX_CURVATURE_RADIUS
  return inputs.bakeable(read, isLimited || hasLiveExtent(group))
}

export function buildGroups(isPlain: boolean, context: FieldContext): Pick<Program, 'groups' | 'planes' | 'names'> {
  const { plan, inputs } = context
  const groupFields = plan.groups.map((group) => (isCrowd(group) ? { crowd: group.index } : buildField(group, context)))
  const planeFields = plan.planes.map((plane) => buildField(plane, context))

  const planes = plan.planes.map((plane, index) => {
    const { kind, linearMoves } = plane.placement
    const isLevel = kind < TransformKind.rotation
    const normal = isLevel
      ? { literal: [0, 1, 0] }
      : inputs.bakeable(() => normalize(planeGradient(plane)), linearMoves)
    return { field: planeFields[index], normal }
  })
  const groups = plan.groups.map((group, index): Group => {
    const moves = hasLiveExtent(group)
    const fromExtent = (read: (extent: Extent) => number | number[]): Input =>
      inputs.bakeable((grids) => read(extentOf(group, grids)), moves)
    return {
      field: groupFields[index],
      isCostly: isCostly(group),
      box: isPlain ? undefined : [fromExtent(({ centre }) => centre), fromExtent(({ halfSize }) => halfSize)],
      stepFactor: mayRaiseLipschitz(group) ? fromExtent(({ lipschitz }) => 1 / lipschitz) : undefined,
      overshoot: isPlain || hasProfile(group) ? undefined : buildOvershoot(group, context),
      isInexact: mayBeInexact(group) ? fromExtent(({ isInexact }) => Number(isInexact)) : undefined,
    }
  })
  const names = [...plan.groups, ...plan.planes].map((part) => (isCrowd(part) ? '' : String(part.source.name ?? '')))
  return { groups, planes, names }
}

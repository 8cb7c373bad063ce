// Fits a node to an element of the page.
import { unexpected } from '../errors.ts'
import type { Vec2 } from '../frame.ts'
import type { Parameter } from '../parameter.ts'
import { markPure } from '../pure.ts'
import { Placement, TRANSFORM } from '../space/Placement.ts'
import { Value, type Values } from '../Value.ts'
import type { Inherited } from '../check/CheckedNode.ts'
import type { FieldReader } from '../check/FieldReader.ts'
import type { Snapshot } from '../check/Snapshot.ts'
import type { PageBox, Space, ViewPlane } from './context.ts'
import { baseOf, toLocal } from './spaces.ts'
import { pointOn, viewPlaneOf } from './view-plane.ts'

/** A drawing buffer has whole pixels, which stretches the picture by less than this. Only CSS stretches it by more. */
const ROUNDING = 0.02

/** A node's transform, and the size and corner radius of a box that covers its element. */
interface Fit {
  readonly matrix: readonly number[]
  readonly size: readonly number[]
  readonly round: number
}

const HIDDEN_MATRIX = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
const HIDDEN: Fit = { matrix: HIDDEN_MATRIX, size: [1, 1, 1], round: 0 }

const lengthOf = ([x, y, z]: readonly number[]): number => Math.sqrt(x * x + y * y + z * z)

function stepOn({ right, up }: ViewPlane, [x, y]: Vec2): number[] {
  return [x * right[0] + y * up[0], x * right[1] + y * up[1], x * right[2] + y * up[2]]
}

function fitTo(box: PageBox, plane: ViewPlane): Fit {
  const [right, up] = [stepOn(plane, box.right), stepOn(plane, box.up)]
  const [pixelWidth, pixelHeight] = [lengthOf(right), lengthOf(up)]
  const stretch = Math.abs(pixelWidth / pixelHeight - 1) < ROUNDING ? pixelWidth / pixelHeight : 1
  const [width, height] = [box.size[0] * stretch, box.size[1]]
  const unit = Math.min(width, height)
  const [across, depth] = [unit / stretch, unit * Math.min(pixelWidth / stretch, pixelHeight)]
  const { normal } = plane
  const centre = pointOn(plane, box.centre)
  // prettier-ignore
  const matrix = [
    right[0] * across, right[1] * across, right[2] * across, 0,
    up[0] * unit,      up[1] * unit,      up[2] * unit,      0,
    normal[0] * depth, normal[1] * depth, normal[2] * depth, 0,
    centre[0],         centre[1],         centre[2],         1,
  ]
  return { matrix, size: [width / unit, height / unit, 1], round: Math.min(box.radius / unit, 0.5) }
}

/** A matrix of the world, in the space of the modifier that the node is in. */
function within(space: Space, matrix: readonly number[]): number[] {
  const centre = matrix.slice(12, 15)
  const origin = toLocal(space, centre)
  const column = (start: number): number[] =>
    toLocal(
      space,
      centre.map((part, axis) => part + matrix[start + axis]),
    ).map((part, axis) => part - origin[axis])
  return [...column(0), 0, ...column(4), 0, ...column(8), 0, ...origin, 1]
}

function checkAnchor(anchor: unknown, path: string): void {
  const isElementOrRef =
    typeof anchor === 'object' && (!anchor || 'getBoundingClientRect' in anchor || 'current' in anchor)
  if (!isElementOrRef && typeof anchor !== 'string')
    throw unexpected(path, 'a CSS selector, an element or a ref', anchor)
}

export interface Anchored {
  /** Stands in for its parent's. */
  readonly placement: Placement
  /** What a box that gives no size takes from its element. */
  boxValues(parameters: Readonly<Record<string, Parameter>>): Values
}

/** Reads the `anchor` of a node. */
export function readAnchor(node: Snapshot, parent: Inherited, fields: FieldReader): Anchored {
  const { context } = fields
  const { anchor } = node.data
  const path = `${node.path}.anchor`
  const base = baseOf(parent.placement)
  checkAnchor(anchor, path)
  let fit = HIDDEN
  let fitted: [PageBox?, ViewPlane?] = []

  function readMatrix(): readonly number[] {
    const box = context.page?.()?.boxOf(anchor, path)
    const plane = viewPlaneOf(context)
    if (box !== fitted[0] || plane !== fitted[1]) {
      fit = box && plane ? fitTo(box, plane) : HIDDEN
      fitted = [box, plane]
    }
    return base.outer && fit !== HIDDEN ? within(base, fit.matrix) : fit.matrix
  }

  // The page tells of its changes, so these needn't be watched.
  function follow(parameter: Parameter, get: () => unknown): Value {
    const value = new Value(parameter, markPure({ get }), '', path, context)
    fields.moving.push(value)
    return value
  }

  const matrix = follow(TRANSFORM.matrix, readMatrix)
  return {
    placement: new Placement(base, { ...fields.defaults(TRANSFORM), matrix }),
    boxValues: ({ size, round }) => ({
      size: follow(size, () => fit.size),
      ...(node.data.round === undefined && { round: follow(round, () => fit.round) }),
    }),
  }
}

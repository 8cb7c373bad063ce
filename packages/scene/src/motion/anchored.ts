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
import type { PageBox, Space, ValueContext, ViewPlane } from './context.ts'
import { baseOf, toLocal } from './spaces.ts'
import { pointOn, viewPlaneOf } from './view-plane.ts'

/** A drawing buffer has whole pixels, which stretches the picture by less than this. Only CSS stretches it by more. */
const ROUNDING = 0.02

/** A node's transform, and the size and corner radius of a box that covers its element. */
interface Fit {
  /** Apart from `matrix`, so that an element that only slides costs no inverse. */
  readonly position: readonly number[]
  readonly matrix: readonly number[]
  readonly size: readonly number[]
  readonly round: number
}

const HIDDEN: Fit = {
  position: [0, 0, 0],
  matrix: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
  size: [1, 1, 1],
  round: 0,
}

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
  const position = pointOn(plane, box.centre)
  // prettier-ignore
  const matrix = [
    right[0] * across, right[1] * across, right[2] * across, 0,
    up[0] * unit,      up[1] * unit,      up[2] * unit,      0,
    normal[0] * depth, normal[1] * depth, normal[2] * depth, 0,
    0,                 0,                 0,                 1,
  ]
  return { position, matrix, size: [width / unit, height / unit, 1], round: Math.min(box.radius / unit, 0.5) }
}

/** A fit in the world, as one in the space of the modifier that the node is in. */
function within(space: Space, fit: Fit): Fit {
  const position = toLocal(space, fit.position)
  function column(start: number): number[] {
    const tip = fit.position.map((part, axis) => part + fit.matrix[start + axis])
    return [...toLocal(space, tip).map((part, axis) => part - position[axis]), 0]
  }
  return { ...fit, position, matrix: [...column(0), ...column(4), ...column(8), 0, 0, 0, 1] }
}

/** One part of a fit. It checks its numbers only when there is a new fit. */
class FitValue extends Value {
  /** Unset while the constructor reads it. */
  declare findFit?: () => Fit
  declare lastFit?: Fit

  override refresh(context: ValueContext): boolean {
    const fit = this.findFit?.()
    if (fit && fit === this.lastFit) return false
    const hasChanged = super.refresh(context)
    this.lastFit = fit
    return hasChanged
  }
}

function checkAnchor(anchor: unknown, path: string): void {
  const isElementOrRef =
    typeof anchor === 'object' && (!anchor || 'getBoundingClientRect' in anchor || 'current' in anchor)
  if (!isElementOrRef && typeof anchor !== 'string')
    throw unexpected(path, 'a CSS selector, an element or a ref', anchor)
}

export interface Anchored {
  /** Each inside the one before. The last stands in for its parent's. */
  readonly placements: readonly Placement[]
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

  function refit(): Fit {
    const box = context.page?.()?.boxOf(anchor, path)
    const plane = viewPlaneOf(context)
    // A modifier may have moved.
    if (box === fitted[0] && plane === fitted[1] && !base.outer) return fit
    fitted = [box, plane]
    fit = box && plane ? fitTo(box, plane) : HIDDEN
    if (base.outer && fit !== HIDDEN) fit = within(base, fit)
    return fit
  }

  // The page tells of its changes, so these needn't be watched.
  function follow(parameter: Parameter, part: keyof Fit, findFit = (): Fit => fit): Value {
    const value = new FitValue(parameter, markPure({ get: () => fit[part] }), '', path, context)
    fields.moving.push(Object.assign(value, { findFit }))
    return value
  }

  // A wrong selector then keeps its scene from replacing a good one.
  refit()
  const defaults = fields.defaults(TRANSFORM)
  const place = new Placement(base, { ...defaults, position: follow(TRANSFORM.position, 'position', refit) })
  return {
    placements: [place, new Placement(place, { ...defaults, matrix: follow(TRANSFORM.matrix, 'matrix') })],
    boxValues: ({ size, round }) => ({
      size: follow(size, 'size'),
      ...(node.data.round === undefined && { round: follow(round, 'round') }),
    }),
  }
}

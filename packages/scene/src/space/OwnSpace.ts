// The space that a node's field is measured in. A field is a true distance only under an even scale, so a shape takes
// as much of an uneven one as it can into its own size: a flattened cube is evaluated as a flat box.
import type { ShapeDefinition } from '../nodes/definition.ts'
import { Extent } from './Extent.ts'
import { type Linear, maxStretch, multiply, transform, transpose } from './linear.ts'
import { isUneven, type Placement, TransformKind } from './Placement.ts'

/** The box that bounds a stretched field stands this share off it, or it would flatten the normals where they touch. */
const BOX_MARGIN = 0.03
/** How far an open face moves, in the shape's greatest half size. Further would cost precision. */
const OPENING = 8
/** A face within this share of that size from being flush counts as flush. */
const FLUSH = 1e-5

const AXES = [0, 1, 2]

const scaleRows = (matrix: Linear, factors: readonly number[]): Linear =>
  matrix.map((entry, at) => entry * factors[Math.floor(at / 3)])

export class OwnSpace {
  /** The node's box in this space. */
  readonly extent: Extent
  origin: readonly number[]
  /** From this space to the parent's, and back. */
  linear: Linear
  inverse: Linear
  /** Takes a distance into the parent's space, and never makes it too long. */
  scale: number
  /** Whether the node has an uneven scale of its own, apart from that of a blend around it. */
  isStretched = false
  /** Whether its size has taken in all of that. */
  isExact = true
  /** The length of a unit along each axis, if some of that scale is left over. The box then has to bound the field. */
  stretch?: readonly number[]
  /** That of a stretched field. */
  boundError = 1

  /** The shapes of a `blend` are measured in the blend's space, so that its fillets stretch with it. */
  constructor(extent: Extent, placement: Placement, blend?: Placement, absorb?: ShapeDefinition['absorbScale']) {
    this.extent = extent
    this.origin = placement.origin
    this.linear = placement.linear
    this.inverse = placement.inverse
    this.scale = placement.minScale
    if (placement.isCollapsed || !(placement.isUneven || blend?.isUneven)) return

    const fromBlend = blend ? multiply(this.inverse, blend.linear).map((entry) => entry / blend.minScale) : this.inverse
    const units = AXES.map((axis) => 1 / Math.hypot(...fromBlend.slice(3 * axis, 3 * axis + 3)))
    // Above 1 where a turn inside an uneven scale has left the axes out of square.
    const shear = maxStretch(scaleRows(fromBlend, units))
    this.isStretched = isUneven(Math.min(...units), shear * Math.max(...units))
    if (!this.isStretched) return

    const factors = absorb?.(units) ?? [1, 1, 1]
    const linearOver = (lengths: readonly number[]): Linear =>
      placement.linear.map((entry, at) => entry / lengths[at % 3])
    this.linear = linearOver(factors)
    this.inverse = scaleRows(this.inverse, factors)
    this.scale = 1 / maxStretch(scaleRows(fromBlend, factors))
    this.boundError = shear * maxStretch(transpose(linearOver(units)))
    for (const axis of AXES) {
      extent.low[axis] *= factors[axis]
      extent.high[axis] *= factors[axis]
    }
    const left = units.map((unit, axis) => unit / factors[axis] / shear)
    if (isUneven(Math.min(...left), Math.max(...left))) this.stretch = left
    this.isExact = !this.stretch && !isUneven(1, shear)
  }

  /**
   * Lengthens a carver past each of its flat faces that lies outside `target`. Such a face cuts nothing, yet the
   * subtraction's field would dip between it and the target's old surface, and cast a shadow from there.
   */
  open(axes: readonly number[], target: Pick<OwnSpace, 'extent' | 'origin' | 'linear'>): void {
    const { low, high, curvatureRadius } = this.extent
    const box = new Extent()
    box.enclose([target])
    const offset = target.origin.map((part, axis) => part - this.origin[axis])
    const [origin, linear] = [transform(this.inverse, offset), multiply(this.inverse, target.linear)]
    box.place({ kind: TransformKind.affine, origin, linear, minScale: 1, maxScale: 1 })
    const size = Math.max(...high)
    const shift = [0, 0, 0]
    for (const axis of axes) {
      const flat = high[axis] - curvatureRadius + FLUSH * size
      const [below, above] = [-box.low[axis], box.high[axis]].map((reach) => (reach <= flat ? OPENING * size : 0))
      shift[axis] = (above - below) / 2
      low[axis] = -(high[axis] += (above + below) / 2)
    }
    this.origin = transform(this.linear, shift).map((part, axis) => part + this.origin[axis])
  }
}

/** Makes room around an extent for it to bound a stretched field. */
export function addBoxMargin(extent: Extent): Extent {
  for (const axis of AXES) extent.grow(axis, (BOX_MARGIN * (extent.high[axis] - extent.low[axis])) / 2)
  extent.ballRadius = Infinity
  return extent
}

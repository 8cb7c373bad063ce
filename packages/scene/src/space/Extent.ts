import { ENDLESS, isEndless } from './endless.ts'
import { type Placement, TransformKind } from './Placement.ts'

export * from './endless.ts'

/** What is known about a node's field without evaluating it. */
export class Extent {
  /** A box around the surface. */
  readonly low: number[] = [0, 0, 0]
  readonly high: number[] = [0, 0, 0]
  /**
   * Outside the box, the field is at least the distance to the box divided by this. A node that sets it must use a
   * constant, since the shader may compile it in.
   */
  boundError = 1
  /** The field's Lipschitz constant: a safe step is the field divided by this. */
  lipschitz = 1
  /** No bulge of the surface has a smaller radius, so a ray may step a little past the field and miss nothing. */
  curvatureRadius = 0
  /** The most copies of one shape that its repeats evaluate at a point. */
  overlap = 1
  /** A ball of this radius around the origin holds the surface too. It keeps a round shape's box small when that is turned. */
  ballRadius = Infinity
  /** Whether carving or an uneven scale may leave the field far short of the distance to the surface. */
  isInexact = false

  get isBounded(): boolean {
    const { low, high } = this
    return !isEndless(Math.max(high[0] - low[0], high[1] - low[1], high[2] - low[2]))
  }

  /** A box with no end on one side has none on either, which keeps its numbers exact. */
  get centre(): number[] {
    return this.low.map((from, axis) => (isEndless(this.high[axis] - from) ? 0 : (from + this.high[axis]) / 2))
  }

  get halfSize(): number[] {
    return this.low.map((from, axis) => (isEndless(this.high[axis] - from) ? ENDLESS : (this.high[axis] - from) / 2))
  }

  /** Resets it to an exact field, in a box of these half sizes around the origin. */
  set(x: number, y: number, z: number, curvatureRadius = 0): void {
    const { low, high } = this
    low[0] = -(high[0] = x)
    low[1] = -(high[1] = y)
    low[2] = -(high[2] = z)
    this.boundError = this.lipschitz = this.overlap = 1
    this.curvatureRadius = curvatureRadius
    this.ballRadius = Infinity
    this.isInexact = false
  }

  /** Becomes the extent of the union of `parts`. */
  enclose(parts: readonly { readonly extent: Extent }[]): void {
    const { low, high } = this
    this.set(-ENDLESS, -ENDLESS, -ENDLESS, ENDLESS)
    for (const { extent } of parts) {
      for (let axis = 0; axis < 3; axis++) {
        if (extent.low[axis] < low[axis]) low[axis] = extent.low[axis]
        if (extent.high[axis] > high[axis]) high[axis] = extent.high[axis]
      }
      if (extent.boundError > this.boundError) this.boundError = extent.boundError
      if (extent.lipschitz > this.lipschitz) this.lipschitz = extent.lipschitz
      this.isInexact ||= extent.isInexact
      if (extent.overlap > this.overlap) this.overlap = extent.overlap
      if (extent.curvatureRadius < this.curvatureRadius) this.curvatureRadius = extent.curvatureRadius
    }
  }

  /** Makes room for a field that is lower by `amount`. */
  inflate(amount: number): void {
    for (let axis = 0; axis < 3; axis++) this.grow(axis, amount * this.boundError)
  }

  grow(axis: number, amount: number): void {
    this.low[axis] -= amount
    this.high[axis] += amount
  }

  /** The furthest that the box reaches from the origin along an axis. */
  reach(axis: number): number {
    return Math.max(-this.low[axis], this.high[axis])
  }

  /** Makes room for any turn in the plane of two axes, and returns the radius that is swept. */
  sweep(first: number, second: number): number {
    const radius = Math.hypot(this.reach(first), this.reach(second))
    this.low[first] = this.low[second] = -radius
    this.high[first] = this.high[second] = radius
    return radius
  }

  /** Carries the extent from a node's own space into its parent's. */
  place({
    kind,
    origin,
    linear,
    minScale,
    maxScale,
  }: Pick<Placement, 'kind' | 'origin' | 'linear' | 'minScale' | 'maxScale'>): void {
    const { low, high } = this
    if (kind >= TransformKind.rotation) {
      const from = [low[0], low[1], low[2]]
      const to = [high[0], high[1], high[2]]
      for (let axis = 0; axis < 3; axis++) {
        low[axis] = high[axis] = 0
        for (let along = 0; along < 3; along++) {
          const weight = linear[3 * axis + along]
          low[axis] += weight * (weight > 0 ? from : to)[along]
          high[axis] += weight * (weight > 0 ? to : from)[along]
        }
        low[axis] = Math.max(low[axis], -maxScale * this.ballRadius)
        high[axis] = Math.min(high[axis], maxScale * this.ballRadius)
      }
      this.boundError *= maxScale / minScale
      this.curvatureRadius *= minScale ** 2 / maxScale
    }
    for (let axis = 0; axis < 3; axis++) {
      low[axis] += origin[axis]
      high[axis] += origin[axis]
    }
  }
}

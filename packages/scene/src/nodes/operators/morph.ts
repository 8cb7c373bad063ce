import { number } from '../../parameter.ts'
import type { Extent } from '../../space/Extent.ts'
import { defineModifier, type Measured } from '../definition.ts'

/** One of the two children in play, moved and scaled to where the morph is now. */
export interface MorphSide {
  readonly index: number
  /** Its share of the mix. */
  readonly weight: number
  /** A point of the child is at `origin` + `scale` × that point. */
  readonly origin: readonly number[]
  readonly scale: number
}

/** A child grows by no more than this. One that has shrunk to nothing would take an endless scale. */
const MOST_GROWTH = 1000

export const sizeOf = ({ halfSize }: Extent): number => Math.max(...halfSize)

/**
 * Mixed distances leave nothing of shapes that lie apart. So both children are first brought to one centre and one size,
 * which go from the first one's to the second's. At a whole number, both sides are that child.
 */
export function morphSides(at: number, children: readonly Measured[]): [MorphSide, MorphSide] {
  const place = Math.min(Math.max(at, 0), children.length - 1)
  const [first, second] = [Math.floor(place), Math.ceil(place)]
  const share = place - first
  const [from, to] = [children[first].extent, children[second].extent]
  const between = (start: number, end: number): number => start + share * (end - start)
  const size = between(sizeOf(from), sizeOf(to))
  const centre = from.centre.map((start, axis) => between(start, to.centre[axis]))
  const side = (index: number, weight: number, own: Extent): MorphSide => {
    if (!from.isBounded || !to.isBounded) return { index, weight, origin: [0, 0, 0], scale: 1 }
    const scale = Math.min(size / sizeOf(own) || 1, MOST_GROWTH)
    return { index, weight, scale, origin: own.centre.map((part, axis) => centre[axis] - scale * part) }
  }
  return [side(first, 1 - share, from), side(second, share, to)]
}

export const morph = defineModifier({
  description: 'Turns each of its children into the next. Their surfaces mix too.',
  parameters: { at: number(0, [0, 3], '0 is the first child, 1 the second, and so on. It holds at both ends.') },
  measure(extent, { at }, _path, children) {
    extent.curvatureRadius = 0
    // Whether a node has an end is part of the scene's structure, which `at` must not change.
    if (!extent.isBounded) return
    // Its field is never less than the lesser of the two sides'.
    const sides = morphSides(at.number, children)
    for (let axis = 0; axis < 3; axis++) {
      const placed = (face: 'low' | 'high'): number[] =>
        sides.map(({ index, origin, scale }) => origin[axis] + scale * children[index].extent[face][axis])
      extent.low[axis] = Math.min(...placed('low'))
      extent.high[axis] = Math.max(...placed('high'))
    }
  },
  toArguments: () => [],
  glsl: 'own',
  keepsChildrenApart: true,
  isCostly: true,
  raisesLipschitz: false,
})

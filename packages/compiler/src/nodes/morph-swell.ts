// How far a morph must swell to keep its bulk. Solid shapes of one centre and size overlap, and need none. Thin ones,
// such as two rings or two logos, may touch in only a few places.
import { type CheckedNode, morphSides, sizeOf } from '@raymarch-kit/scene'

/** Halfway, a part of one child is kept if the other comes within this share of their size. */
const KEPT_WITHIN = 0.5
/** The half thickness, as a share of its size, of a shape whose box doesn't tell it, such as a logo or a carving. */
const UNKNOWN_THICKNESS = 0.15
/** The first few children of a long list stand for all of it. */
const MOST_SAMPLED = 8

/** About half the thickness of a node's thickest part, in its parent's space. */
function thicknessOf(node: CheckedNode): number {
  const { type, definition, values, extent, placement } = node
  const unknown = UNKNOWN_THICKNESS * sizeOf(extent)
  if (definition.role === 'shape') {
    const { extent: own, scale } = node.ownSpace
    const thinnest = scale * Math.min(...own.halfSize)
    return definition.isCostly ? Math.min(thinnest, scale * own.curvatureRadius || unknown) : thinnest
  }
  const parts = node.children.slice(0, MOST_SAMPLED).map(thicknessOf)
  if (definition.role === 'modifier') {
    return placement.minScale * (type === 'shell' ? values.thickness.number / 2 : Math.max(...parts))
  }
  if (definition.inside === 'none') return Math.max(...parts)
  return definition.onlyPaints ? parts[0] : Math.min(parts[0], unknown)
}

/** The `swell` of `rmMorph`. It is 0 at each child. */
export function swellOf({ values, children }: CheckedNode): number[] {
  const sides = morphSides(values.at.number, children)
  const strength = 4 * sides[0].weight * sides[1].weight
  if (strength === 0 || sides.some(({ index }) => !children[index].extent.isBounded)) return [0, 0]
  const size = sides[0].scale * sizeOf(children[sides[0].index].extent)
  const [first, second] = sides.map(({ index, scale }) => scale * thicknessOf(children[index]))
  const swell = (strength * Math.max(KEPT_WITHIN * size - first - second, 0)) / 2
  return [swell, Math.min(swell, strength * first, strength * second)]
}

import type { CheckedNode } from '../../check/CheckedNode.ts'
import { number } from '../../parameter.ts'
import { defineModifier } from '../definition.ts'
import { bulkOf, sizeOf, volumeOf } from './bulk.ts'

/** One of the two children in play, moved and scaled to where the morph is now. */
export interface MorphSide {
  readonly index: number
  /** Its share of the mix. */
  readonly weight: number
  /** A point of the child is at `origin` + `scale` × that point. */
  readonly origin: readonly number[]
  readonly scale: number
}

export interface MorphState {
  /** At a whole number there is only one. */
  readonly sides: readonly MorphSide[]
  /** That of `rmMorph`. */
  readonly swell: readonly number[]
}

/** A child grows by no more than this. One that has shrunk to nothing would take an endless scale. */
const MOST_GROWTH = 1000
/** Halfway, a child keeps the parts that are within this many of its sizes from the other. Sparse ones lie further apart. */
const KEPT_WITHIN = { dense: 0.45, sparse: 1.2 }
/** Children count as dense once one of them fills this share of their common box. */
const DENSE = 0.25

function sidesAt(at: number, count: number): MorphSide[] {
  const place = Math.min(Math.max(at, 0), count - 1)
  const [index, share] = [Math.floor(place), place % 1]
  const weights = share ? [1 - share, share] : [1]
  return weights.map((weight, side) => ({ index: index + side, weight, origin: [0, 0, 0], scale: 1 }))
}

/**
 * Mixed distances leave nothing of shapes that lie apart. So both children are brought to one centre and one size, which
 * go from the first one's to the second's. Thin ones may still touch in only a few places, and then the mix swells.
 */
function findState(at: number, children: readonly CheckedNode[]): MorphState {
  const sides = sidesAt(at, children.length)
  if (sides.length === 1 || sides.some(({ index }) => !children[index].extent.isBounded))
    return { sides, swell: [0, 0] }

  const pair = sides.map(({ index, weight }) => {
    const { extent } = children[index]
    const [size, bulk] = [sizeOf(extent) || Number.MIN_VALUE, bulkOf(children[index])]
    // The size stays nearer to that of the more solid child, which would balloon if it grew to a thin one's.
    return { ...bulk, extent, size, weight, pull: weight * Math.sqrt(bulk.thickness / size + 1e-3) }
  })
  const [from, to] = pair
  const size = (from.pull * from.size + to.pull * to.size) / (from.pull + to.pull)
  const scales = pair.map((each) => Math.min(size / each.size, MOST_GROWTH))
  const centres = pair.map(({ extent }) => extent.centre)
  const centre = centres[0].map((start, axis) => start + to.weight * (centres[1][axis] - start))

  const box = from.extent.halfSize.map((half, axis) => Math.max(scales[0] * half, scales[1] * to.extent.halfSize[axis]))
  const fill = Math.max(...pair.map(({ volume }, side) => scales[side] ** 3 * volume)) / volumeOf(box)
  const [first, second] = pair.map(({ thickness }, side) => scales[side] * thickness)
  const reach = KEPT_WITHIN.sparse + Math.min(fill / DENSE, 1) * (KEPT_WITHIN.dense - KEPT_WITHIN.sparse)
  const gap = reach * size - first - second
  const strength = 4 * from.weight * to.weight
  const swell = gap > 0 ? (strength * gap) / 2 : 0
  return {
    sides: sides.map((side, at) => ({
      ...side,
      scale: scales[at],
      origin: centre.map((part, axis) => part - scales[at] * centres[at][axis]),
    })),
    swell: [swell, Math.min(swell, strength * first, strength * second)],
  }
}

// Children are shared by nothing else, so their list stands for the node.
const states = /* @__PURE__ */ new WeakMap<readonly CheckedNode[], MorphState>()

/** As it was when the morph was last measured. */
export const morphStateOf = ({ children }: CheckedNode): MorphState => states.get(children)!

export const morph = defineModifier({
  description: 'Turns each of its children into the next. Their surfaces mix too.',
  parameters: { at: number(0, [0, 3], '0 is the first child, 1 the second, and so on. It holds at both ends.') },
  measure(extent, { at }, _path, children) {
    const state = findState(at.number, children)
    states.set(children, state)
    extent.curvatureRadius = 0
    // Whether a node has an end is part of the scene's structure, which `at` must not change.
    if (!extent.isBounded) return
    // Its field is never less than the lesser of its sides'.
    for (let axis = 0; axis < 3; axis++) {
      const placed = (face: 'low' | 'high'): number[] =>
        state.sides.map(({ index, origin, scale }) => origin[axis] + scale * children[index].extent[face][axis])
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

// Lays out the leaves of every crowd as records in a texture. Leaves of the same structure share their code, so the
// program depends on the kinds of leaf and on how deeply they nest, never on how many there are.
import { type BooleanDefinition, type CheckedNode, ValueError } from '@raymarch-kit/scene'
import { fitGrid, type Grid, type GridSize, sizeGrid } from '../plan/grid.ts'
import { checkShapesInCode, childrenOf, type Crowd, isFold, profileOf } from '../plan/plan.ts'
import { buildField, type FieldContext } from './field.ts'
import { type Binding, Inputs } from './Inputs.ts'
import { layOut, MAX_TEXTURE_SIDE, recordsPerRow } from './layout.ts'
import type { CrowdInputs, Input, LeafKind, RecordLayout } from './Program.ts'

/** One of the unions or subtractions that a leaf lies in, below the crowd's own. */
interface Level {
  readonly fold: CheckedNode
  readonly firstLeaf: number
  /** Whether the branch that leads to the leaf is carved out of the fold. */
  readonly isCarved: boolean
}

interface Leaf {
  readonly node: CheckedNode
  readonly levels: readonly Level[]
}

export interface Leaves {
  /** Those of all crowds. */
  readonly all: readonly Leaf[]
  /** Each crowd's first leaf, and how many it has. */
  readonly ranges: readonly (readonly [number, number])[]
}

/** A binding, and the first float that it is written to. */
export interface Slot {
  readonly binding: Binding
  readonly offset: number
}

function collectLeaves(crowds: readonly Crowd[]): Leaves {
  const all: Leaf[] = []
  function collect(node: CheckedNode, levels: readonly Level[]): void {
    if (!isFold(node)) return void all.push({ node, levels })
    const firstLeaf = all.length
    const carves = (node.definition as BooleanDefinition).inside === 'first'
    childrenOf(node).forEach((child, index) =>
      collect(child, [...levels, { fold: node, firstLeaf, isCarved: carves && index > 0 }]),
    )
  }
  const ranges = crowds.map(({ members, owner }) => {
    const first = all.length
    if (owner?.type === 'paint') all.push(...members.map((node) => ({ node, levels: [] })))
    else for (const member of members) collect(member, [])
    return [first, all.length - first] as const
  })
  return { all, ranges }
}

export interface CrowdLayout {
  readonly leaves: Leaves
  readonly gridSize: GridSize
  /** Where each crowd's grid lies now. */
  readonly fitGrids: () => Grid[]
}

export function layOutCrowds(crowds: readonly Crowd[]): CrowdLayout {
  const leaves = collectLeaves(crowds)
  const gridSize = sizeGrid(leaves.ranges.map(([, count]) => count))
  return { leaves, gridSize, fitGrids: () => crowds.map((crowd) => fitGrid(crowd, gridSize)) }
}

export function buildCrowd({ index, isGroup, owner }: Crowd, { ranges }: Leaves, inputs: Inputs): CrowdInputs {
  return {
    corner: inputs.live((grids) => grids[index].corner, true),
    cells: inputs.live((grids) => grids[index].cells, true),
    leaves: inputs.live(() => ranges[index], false),
    blend: inputs.live((grids) => grids[index].blend, true),
    boundError: inputs.live((grids) => grids[index].extent.boundError, true),
    lipschitz: inputs.live((grids) => grids[index].extent.lipschitz, true),
    isGroup,
    profile: { literal: owner ? profileOf(owner) : 0 },
  }
}

/** An edge is the fold's k for a branch that is added, and -1 - k for one that is carved out. */
function buildLevel(level: Level | undefined, leaf: number, inputs: Inputs): Input {
  if (!level) return inputs.live(() => [leaf, 0], false)
  const { fold, firstLeaf, isCarved } = level
  const moves = fold.values.blend.moves || fold.placement.linearMoves
  return inputs.live(() => [firstLeaf, isCarved ? -1 - fold.blend : fold.blend], moves)
}

export function buildRecords({ all: leaves }: Leaves, context: FieldContext): { layout: RecordLayout; slots: Slot[] } {
  const kinds = new Map<string, LeafKind>()
  let shapesInCode = 0
  const bodies = leaves.map(({ node }) => {
    const inputs = new Inputs()
    const kind = { field: buildField(node, { ...context, inputs }), inputSizes: inputs.sizes }
    const key = JSON.stringify(kind)
    if (!kinds.has(key)) checkShapesInCode((shapesInCode += node.shapeCount))
    kinds.set(key, kind)
    return { inputs, key }
  })
  // Sorted, so that the order of the leaves is no part of the structure.
  const keys = [...kinds.keys()].sort()
  const depth = Math.max(...leaves.map(({ levels }) => levels.length))
  const heads = leaves.map(({ levels }, leaf) => {
    const inputs = new Inputs()
    const kindIndex = keys.indexOf(bodies[leaf].key)
    const kind = keys.length > 1 ? inputs.live(() => kindIndex, false) : undefined
    return {
      inputs,
      kind,
      levels: Array.from({ length: depth }, (_, level) => buildLevel(levels[level], leaf, inputs)),
    }
  })

  const [{ inputs, kind, levels }] = heads
  const headStart = Math.max(...[...kinds.values()].map(({ inputSizes }) => layOut(inputSizes).vectors))
  const stride = headStart + layOut(inputs.sizes).vectors
  if (stride > MAX_TEXTURE_SIDE || leaves.length > MAX_TEXTURE_SIDE * recordsPerRow(stride)) {
    const { node } = leaves[bodies.findIndex((body) => layOut(body.inputs.sizes).vectors === headStart)]
    throw new ValueError(node.path, `holds too many values for a crowd of ${leaves.length}: simplify it`)
  }
  const slots: Slot[] = []
  const addSlots = ({ bindings, sizes }: Inputs, texel: number): void =>
    layOut(sizes).offsets.forEach((offset, input) =>
      slots.push({ binding: bindings[input], offset: 4 * texel + offset }),
    )
  leaves.forEach((_, leaf) => {
    addSlots(bodies[leaf].inputs, leaf * stride)
    addSlots(heads[leaf].inputs, leaf * stride + headStart)
  })
  const head = { inputSizes: inputs.sizes, kind, levels }
  return { layout: { kinds: keys.map((key) => kinds.get(key)!), headStart, stride, head }, slots }
}

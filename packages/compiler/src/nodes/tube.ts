// A tube's curve is too long for uniforms. It goes into the scene's table, and the tube's one input says where.
import { type CheckedNode, type Piece, piecesOf, tube, ValueError } from '@raymarch-kit/scene'
import { MAX_TEXTURE_SIDE, type Table } from '../program/layout.ts'
import type { NodeCompiler } from './node-code.ts'
import source from './tube.glsl'
import { texelsFor, writeTree } from './tube-tree.ts'

/** A tube that moves gets this much more room than it needs, since it takes more pieces as it bends. */
const ROOM_TO_GROW = 2
/** A 32-bit float tells this many whole numbers apart. */
const REVISIONS = 2 ** 24

// Counts the curves that any tube has had. As part of the input, it tells a kept picture that a tube has changed.
let revision = 0

/** Sets texels aside at the end of the table, and returns the first. */
function reserve(table: Table, texels: number, path: string): number {
  const first = table.texels
  const rows = Math.ceil((first + texels) / MAX_TEXTURE_SIDE)
  if (rows > MAX_TEXTURE_SIDE) throw new ValueError(`${path}.points`, "the scene's tubes have too many points in all")
  table.texels += texels
  if (4 * table.texels > (table.floats?.length ?? 0)) {
    const grown = new Float32Array(4 * MAX_TEXTURE_SIDE * 2 ** Math.ceil(Math.log2(rows)))
    grown.set(table.floats ?? [])
    table.floats = grown
  }
  return first
}

/** Gives the `tree` of `rmTube`, once the table holds the tube's present curve. */
function treeReader(node: CheckedNode, table: Table): () => number[] {
  let written: readonly Piece[] | undefined
  let [first, room] = [0, 0]
  let tree: number[]
  return () => {
    const pieces = piecesOf(node.values)
    if (pieces === written) return tree
    const texels = texelsFor(pieces.length)
    if (texels > room) {
      const wanted = (written || node.valuesMove ? ROOM_TO_GROW : 1) * texels
      first = reserve(table, wanted, node.path)
      room = wanted
    }
    writeTree(pieces, table.floats!.subarray(4 * first))
    written = pieces
    revision = (revision + 1) % REVISIONS
    return (tree = [first, pieces.length, revision])
  }
}

const compiler: NodeCompiler = {
  build(node, field, { inputs, table }) {
    field.args = [inputs.live(treeReader(node, table), node.valuesMove)]
  },
}

export const definitions = { tube }
export const blocks = [source]
export const compilers = { tube: compiler }

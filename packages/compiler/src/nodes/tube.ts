// A tube's curve is too long for uniforms. It goes into the scene's table, and the tube's one input says where.
import { type CheckedNode, type Piece, piecesOf, tube, ValueError } from '@raymarch-kit/scene'
import { MAX_TEXTURE_SIDE, type Table } from '../program/layout.ts'
import type { NodeCompiler } from './node-code.ts'
import source from './tube.glsl'
import { texelsFor, writeTree } from './tube-tree.ts'

/** A tube's part of the table. */
interface Entry {
  readonly node: CheckedNode
  /** What was last written. */
  pieces?: readonly Piece[]
  /** The `tree` of `rmTube`, and then a checksum, which tells a kept picture that the curve has changed. */
  input: readonly number[]
}

const entriesOf = /* @__PURE__ */ new WeakMap<Table, Entry[]>()

const nextPowerOfTwo = (least: number): number => 2 ** Math.ceil(Math.log2(least))

/** A hash in the manner of FNV-1a, cut to the 24 bits that a float holds. */
function checksumOf({ buffer, byteOffset, length }: Float32Array): number {
  let hash = 0x811c9dc5
  for (const word of new Int32Array(buffer, byteOffset, length)) {
    hash = Math.imul(hash ^ word, 0x01000193)
    hash ^= hash >>> 15
  }
  return hash >>> 8
}

/** Writes the tubes that have changed or moved in the table. */
function update(table: Table, entries: readonly Entry[]): void {
  // A tube takes more pieces as it bends. With room to spare, it seldom moves those after it.
  const rooms = entries.map(({ node }) => texelsFor(nextPowerOfTwo(piecesOf(node).length)))
  const rows = Math.ceil(rooms.reduce((sum, room) => sum + room) / MAX_TEXTURE_SIDE)
  if (rows > MAX_TEXTURE_SIDE) throw new ValueError('shapes', 'the tubes have too many points in all')
  const isGrown = 4 * MAX_TEXTURE_SIDE * rows > (table.floats?.length ?? 0)
  if (isGrown) table.floats = new Float32Array(4 * MAX_TEXTURE_SIDE * nextPowerOfTwo(rows))

  let first = 0
  entries.forEach((entry, index) => {
    const pieces = piecesOf(entry.node)
    if (isGrown || pieces !== entry.pieces || first !== entry.input[0]) {
      const floats = table.floats!.subarray(4 * first, 4 * (first + texelsFor(pieces.length)))
      writeTree(pieces, floats)
      entry.pieces = pieces
      entry.input = [first, pieces.length, checksumOf(floats)]
    }
    first += rooms[index]
  })
}

const compiler: NodeCompiler = {
  build(node, field, { inputs, table }) {
    const entries = entriesOf.get(table) ?? []
    entriesOf.set(table, entries)
    table.update ??= () => update(table, entries)
    const entry: Entry = { node, input: [0, 0, 0] }
    entries.push(entry)
    field.args = [inputs.live(() => entry.input, true)]
  },
}

export const definitions = { tube }
export const blocks = [source]
export const compilers = { tube: compiler }

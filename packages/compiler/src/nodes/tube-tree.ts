// Lays out a tube's pieces as tube.glsl reads them: three texels for each fork of the tree, and four for each piece.
import type { Ball, Piece } from '@raymarch-kit/scene'

export const texelsFor = (pieces: number): number => 3 * (pieces - 1) + 4 * pieces

/** The radius of a capsule from `start` to `end` that holds the pieces, which lie within their control points. */
function radiusAround(pieces: readonly Piece[], from: number, to: number, start: Ball, end: Ball): number {
  const [x, y, z] = [end[0] - start[0], end[1] - start[1], end[2] - start[2]]
  const squared = x * x + y * y + z * z || 1
  let radius = 0
  for (let index = from; index < to; index++) {
    for (const ball of pieces[index]) {
      const dx = ball[0] - start[0]
      const dy = ball[1] - start[1]
      const dz = ball[2] - start[2]
      const share = Math.min(Math.max((dx * x + dy * y + dz * z) / squared, 0), 1)
      radius = Math.max(
        radius,
        Math.sqrt((dx - share * x) ** 2 + (dy - share * y) ** 2 + (dz - share * z) ** 2) + ball[3],
      )
    }
  }
  return radius
}

export function writeTree(pieces: readonly Piece[], floats: Float32Array): void {
  const count = pieces.length
  let written = 0

  function writePiece([a, b, c, d]: Piece, node: number): void {
    const at = 4 * (3 * (count - 1) + 4 * (node - count))
    for (let part = 0; part < 4; part++) {
      floats[at + part] = a[part]
      floats[at + 4 + part] = 3 * (b[part] - a[part])
      floats[at + 8 + part] = 3 * (a[part] - 2 * b[part] + c[part])
      floats[at + 12 + part] = d[part] - a[part] + 3 * (b[part] - c[part])
    }
  }

  /** Gives the node the next of the pieces, and returns how many have then been written. */
  function writeNode(node: number): number {
    if (node >= count) {
      writePiece(pieces[written], node)
      return ++written
    }
    const [from, split, to] = [written, writeNode(2 * node), writeNode(2 * node + 1)]
    const [start, joint, end] = [pieces[from][0], pieces[split][0], pieces[to - 1][3]]
    const at = 12 * (node - 1)
    floats.set(start, at)
    floats.set(joint, at + 4)
    floats.set(end, at + 8)
    floats[at + 3] = radiusAround(pieces, from, split, start, joint)
    floats[at + 11] = radiusAround(pieces, split, to, joint, end)
    return to
  }

  writeNode(1)
}

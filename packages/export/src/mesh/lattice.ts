// The points at which a field is sampled. Lengths in this folder are in cells, from the lattice's lowest corner.
import type { Vector3 } from 'three'

// A point's key has ten bits for each axis, and so is still a small integer to JavaScript.
/** What a step along each axis adds to a key. A cell has the key of its lowest corner. */
export const STEP = [1, 1 << 10, 1 << 20] as const

export const keyOf = (x: number, y: number, z: number): number => x | (y << 10) | (z << 20)
export const placeOf = (key: number, point: Vector3): Vector3 => point.set(key & 1023, (key >> 10) & 1023, key >> 20)
/** From a cell's key to that of one of its eight corners, whose bits are its x, y and z. */
export const cornerOffset = (corner: number): number => keyOf(corner & 1, (corner >> 1) & 1, corner >> 2)

/** The cell beyond a face, whose number is twice its axis, plus 1 for the high side. */
export const neighbourOf = (key: number, face: number): number => key + (face & 1 ? 1 : -1) * STEP[face >> 1]

/** A solid, as a mesher sees it. */
export interface Solid {
  /** The cells along each axis. The solid stays clear of the outermost points. */
  readonly cells: readonly number[]
  /**
   * Asks for `count` points through `place`, and hands `take` the field at each, which is negative inside, with a
   * distance within which there is no surface.
   */
  sample(
    count: number,
    place: (index: number, point: Vector3) => void,
    take: (index: number, field: number, clearance: number) => void,
  ): Promise<void>
  /** Lets the page have a turn. */
  readonly breathe: () => Promise<void>
}

/** The turns of a loop between two chances to breathe. */
const STRETCH = 2048

/** A long loop that doesn't hold up the page. */
export async function forEachIndex({ breathe }: Solid, count: number, visit: (index: number) => void): Promise<void> {
  for (let start = 0; start < count; start += STRETCH) {
    for (let index = start; index < Math.min(count, start + STRETCH); index++) visit(index)
    await breathe()
  }
}

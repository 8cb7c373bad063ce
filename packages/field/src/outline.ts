// Coverage → the outline of the shapes, by marching squares. Texel centres are at whole coordinates.
import type { Coverage } from './coverage.ts'
import { HALF_COVERED } from './levels.ts'

export interface Outline {
  /** For each row, the x of each place where the outline crosses it, in order. */
  rows: number[][]
  /** For each column, the y of each. */
  columns: number[][]
  /** The straight pieces between those places: x and y of one end, then of the other. */
  segments: number[]
}

/**
 * How far from one texel to the next the edge lies. A steep change means that the edge touches these two alone, so
 * their sum places it exactly. A gentle one is a ramp, and the edge is where it passes a half.
 */
function crossing(from: number, to: number): number {
  return 0.5 + (Math.sign(from - to) * (from + to - 255)) / Math.min(255, 2 * Math.abs(from - to))
}

export function outlineOf({ levels, width, height }: Coverage): Outline {
  const rows = Array.from({ length: height }, (): number[] => [])
  const columns = Array.from({ length: width }, (): number[] => [])
  const segments: number[] = []

  const trace = (x: number, y: number, at: number): void => {
    const [topLeft, topRight] = [levels[at], levels[at + 1]]
    const [bottomLeft, bottomRight] = [levels[at + width], levels[at + width + 1]]
    const first = segments.length
    // Clockwise from the top. Each cell lists the crossings of its own top and left sides.
    if ((topLeft ^ topRight) & HALF_COVERED) {
      const across = x + crossing(topLeft, topRight)
      segments.push(across, y)
      rows[y].push(across)
    }
    if ((topRight ^ bottomRight) & HALF_COVERED) segments.push(x + 1, y + crossing(topRight, bottomRight))
    if ((bottomLeft ^ bottomRight) & HALF_COVERED) segments.push(x + crossing(bottomLeft, bottomRight), y + 1)
    if ((topLeft ^ bottomLeft) & HALF_COVERED) {
      const down = y + crossing(topLeft, bottomLeft)
      segments.push(x, down)
      columns[x].push(down)
    }
    // Two covered corners that face each other are joined, so that a thin diagonal stays whole.
    if (segments.length - first === 8 && topLeft < HALF_COVERED) segments.push(...segments.splice(first, 2))
  }

  for (let y = 0; y < height - 1; y++) {
    for (let x = 0, at = y * width; x < width - 1; x++, at++) {
      const level = levels[at]
      const differences = (level ^ levels[at + 1]) | (level ^ levels[at + width]) | (level ^ levels[at + width + 1])
      if (differences & HALF_COVERED) trace(x, y, at)
    }
  }
  return { rows, columns, segments }
}

// Which rays leave each light, and where along them the visibility is stored.
import { MOST_LIGHTS } from './parameters.ts'
import type { LightValues } from './values.ts'
import type { View } from './view.ts'

/** The spans in one row of each pass. All but the last find misses, each between those of the pass before. */
export const STRIDES: readonly number[] = [16, 4, 1]
export const SPAN_CELLS = 7
/** Every phone takes a texture of this size. */
const LONGEST_SIDE = 4096
const MOST_SPANS = LONGEST_SIDE / MOST_LIGHTS - STRIDES[0]
/** Cells grow with the square root of the picture's diagonal: 1 device pixel at this many, 2 at 960 × 540. */
const DIAGONAL_OF_FINE_CELLS = 275
/** Rays are a cell apart at this share of the diagonal from a light, and closer before. */
const SHARP_REACH = 0.38
/** A whole turn is 4 in the measure of fan.glsl. */
const TURN = 4

/** The size of one light's map. */
export interface Grid {
  rays: number
  spans: number
  /** The wanted spacing of its samples, in source pixels. */
  cell: number
  /** The view, with room for the lookups that are moved off an edge: left, top, right, bottom. */
  bounds: [number, number, number, number]
}

/** Three `vec4`s, as `RmFan` in fan.glsl reads them. */
export type Fan = [
  ...[x: number, y: number, facing: number, perRadius: number],
  ...[firstTurn: number, perTurn: number, near: number, perSpan: number],
  ...[rays: number, far: number, firstRow: number, spare: 0],
]

export function gridFor({ left, top, width, height, pixel }: View): Grid {
  const cellPixels = Math.sqrt(Math.hypot(width, height) / pixel / DIAGONAL_OF_FINE_CELLS)
  const cell = cellPixels * pixel
  const cells = Math.hypot(width, height) / cell
  return {
    rays: Math.min(LONGEST_SIDE, Math.ceil(2 * Math.PI * SHARP_REACH * cells) + 1),
    spans: Math.min(MOST_SPANS, Math.ceil(cells / SPAN_CELLS / STRIDES[0]) * STRIDES[0]),
    cell,
    bounds: [left - 2 * cell, top - 2 * cell, left + width + 2 * cell, top + height + 2 * cell],
  }
}

function turnOf(x: number, y: number): number {
  return (y < 0 ? -1 : 1) * (1 - x / (Math.abs(x) + Math.abs(y)))
}

/** Spends the map on the part of the view that the light reaches, wherever the light is. */
export function fanOf({ position: [x, y], radius }: LightValues, index: number, grid: Grid): Fan {
  const [left, top, right, bottom] = grid.bounds
  // The turn's seam lies behind the light, so that a light off the canvas sees it in one piece.
  const facing = 2 * x < left + right ? 1 : -1
  const corners = [left, right].flatMap((side) => [top, bottom].map((end) => [facing * (side - x), end - y]))
  const near = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))
  const far = Math.max(near, Math.min(radius, Math.max(...corners.map(([dx, dy]) => Math.hypot(dx, dy)))))
  const turns = near > 0 ? corners.map(([dx, dy]) => turnOf(dx, dy)) : [-TURN / 2, TURN / 2]
  const sweep = Math.max(...turns) - Math.min(...turns)

  const sharpReach = Math.min(far, near + SHARP_REACH * Math.hypot(right - left, bottom - top))
  const wantedRays = Math.ceil(((sweep / TURN) * 2 * Math.PI * sharpReach) / grid.cell)
  const rays = Math.min(grid.rays, wantedRays + 3)
  // The last direction and distance stop short of the map's end, so that a lookup always has a texel after it.
  const perTurn = (rays - 1.5) / sweep
  const perSpan = Math.min(1 / (SPAN_CELLS * grid.cell), (grid.spans - 0.5) / (far - near))
  const perRadius = 1 / Math.max(radius, far, Number.EPSILON)
  return [x, y, facing, perRadius, Math.min(...turns), perTurn, near, perSpan, rays, far, index * (grid.spans + 1), 0]
}

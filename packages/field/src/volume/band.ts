// Triangles → the exact distance to them, in the cells near them.
import type { Grid } from './Grid.ts'
import type { Work } from './slices.ts'
import type { Triangles } from './triangles.ts'

/** In cells. A spline at the surface reads no further than this. */
export const BAND = 2.5
/** In cells: the most by which smoothing moves a surface. */
export const MOST_BULGE = 2
/** A triangle's box is halved until its sides are at most this. A long triangle is far from most of its box. */
const BLOCK = { whole: 8, least: 3 }
const CELLS_A_STEP = 20_000
/** The units of a cell in which a bulge is stored. */
const FIXED_POINT = 8192

/** One triangle at a time, with what every search of it needs. */
class Triangle {
  x = 0
  y = 0
  z = 0
  /** Its edges from the first corner. */
  ux = 0
  uy = 0
  uz = 0
  vx = 0
  vy = 0
  vz = 0
  uu = 0
  uv = 0
  vv = 0
  /** The shares of those edges that lead to the point which `squareTo` found. */
  s = 0
  t = 0

  read(corners: Float32Array, at: number): void {
    this.x = corners[at]
    this.y = corners[at + 1]
    this.z = corners[at + 2]
    const ux = (this.ux = corners[at + 3] - this.x)
    const uy = (this.uy = corners[at + 4] - this.y)
    const uz = (this.uz = corners[at + 5] - this.z)
    const vx = (this.vx = corners[at + 6] - this.x)
    const vy = (this.vy = corners[at + 7] - this.y)
    const vz = (this.vz = corners[at + 8] - this.z)
    this.uu = ux * ux + uy * uy + uz * uz
    this.uv = ux * vx + uy * vy + uz * vz
    this.vv = vx * vx + vy * vy + vz * vz
  }

  /** The squared distance from a point: to its foot on the plane if that is inside, and else to the nearest edge. */
  squareTo(x: number, y: number, z: number): number {
    const { uu, uv, vv } = this
    const [px, py, pz] = [x - this.x, y - this.y, z - this.z]
    const pu = px * this.ux + py * this.uy + pz * this.uz
    const pv = px * this.vx + py * this.vy + pz * this.vz
    const area = uu * vv - uv * uv
    let s = vv * pu - uv * pv
    let t = uu * pv - uv * pu
    if (s > 0 && t > 0 && s + t < area) {
      s /= area
      t /= area
    } else {
      const alongU = Math.max(0, Math.min(1, pu / (uu + 1e-30)))
      const alongV = Math.max(0, Math.min(1, pv / (vv + 1e-30)))
      const [ww, pw] = [uu - 2 * uv + vv, pv - pu - uv + uu]
      const alongW = Math.max(0, Math.min(1, pw / (ww + 1e-30)))
      // Each is the squared distance to an edge, less that to the first corner.
      const toU = alongU * (alongU * uu - 2 * pu)
      const toV = alongV * (alongV * vv - 2 * pv)
      const toW = uu - 2 * pu + alongW * (alongW * ww - 2 * pw)
      const least = Math.min(toU, toV, toW)
      s = least === toU ? alongU : least === toV ? 0 : 1 - alongW
      t = least === toU ? 0 : least === toV ? alongV : alongW
    }
    this.s = s
    this.t = t
    return Math.max(0, px * px + py * py + pz * pz - 2 * (s * pu + t * pv) + s * s * uu + 2 * s * t * uv + t * t * vv)
  }

  /** 1 in front of it, and −1 behind. */
  sideOf(x: number, y: number, z: number): number {
    const { ux, uy, uz, vx, vy, vz } = this
    return Math.sign(
      (x - this.x) * (uy * vz - uz * vy) + (y - this.y) * (uz * vx - ux * vz) + (z - this.z) * (ux * vy - uy * vx),
    )
  }
}

class Band {
  /** For each cell, the squared distance to the nearest triangle, and how much nearer the smooth surface is. */
  readonly squares: Float32Array
  readonly shifts: Int16Array
  readonly triangle = new Triangle()
  /** The present triangle's bulges in cells, and how far from it cells are measured. */
  readonly heights = new Float64Array(3)
  reach = 0
  /** Its box. */
  readonly low = new Float64Array(3)
  readonly high = new Float64Array(3)
  readonly grid: Grid

  constructor(grid: Grid) {
    this.grid = grid
    this.squares = new Float32Array(grid.count).fill(Infinity)
    this.shifts = new Int16Array(grid.count)
  }

  read({ corners, bulges }: Triangles, index: number): void {
    const { triangle, heights, low, high } = this
    triangle.read(corners, 9 * index)
    const { uu, uv, vv } = triangle
    let most = 0
    for (let edge = 0; edge < 3; edge++) {
      const length = Math.sqrt(Math.max(0, edge === 0 ? uu : edge === 1 ? uu - 2 * uv + vv : vv))
      heights[edge] = Math.max(-MOST_BULGE, Math.min(MOST_BULGE, bulges[3 * index + edge] * length))
      most = Math.max(most, Math.abs(heights[edge]))
    }
    this.reach = BAND + most
    for (let axis = 0, at = 9 * index; axis < 3; axis++, at++) {
      low[axis] = Math.min(corners[at], corners[at + 3], corners[at + 6])
      high[axis] = Math.max(corners[at], corners[at + 3], corners[at + 6])
    }
  }

  first(axis: number): number {
    return Math.max(0, Math.ceil(this.low[axis] - this.reach))
  }

  last(axis: number): number {
    return Math.min(this.grid.sides[axis] - 1, Math.floor(this.high[axis] + this.reach))
  }

  /** Measures the cells of a box that are within reach, and returns about how much work that was. */
  search(fromX: number, fromY: number, fromZ: number, toX: number, toY: number, toZ: number, side: number): number {
    const [x, y, z] = [toX - fromX, toY - fromY, toZ - fromZ]
    const longest = Math.max(x, y, z)
    const [midX, midY, midZ] = [(fromX + toX) / 2, (fromY + toY) / 2, (fromZ + toZ) / 2]
    const farthest = this.reach + Math.sqrt(x * x + y * y + z * z) / 2
    if (this.triangle.squareTo(midX, midY, midZ) > farthest * farthest) return 1
    if (longest < side) {
      this.measure(fromX, fromY, fromZ, toX, toY, toZ)
      return (x + 1) * (y + 1) * (z + 1)
    }
    const axis = longest === x ? 0 : longest === y ? 1 : 2
    const cut = Math.floor(axis === 0 ? midX : axis === 1 ? midY : midZ)
    const { least } = BLOCK
    return (
      this.search(fromX, fromY, fromZ, axis === 0 ? cut : toX, axis === 1 ? cut : toY, axis === 2 ? cut : toZ, least) +
      this.search(
        axis === 0 ? cut + 1 : fromX,
        axis === 1 ? cut + 1 : fromY,
        axis === 2 ? cut + 1 : fromZ,
        toX,
        toY,
        toZ,
        least,
      )
    )
  }

  /** The distance to the triangle's box rules most cells out cheaply. */
  measure(fromX: number, fromY: number, fromZ: number, toX: number, toY: number, toZ: number): void {
    const { squares, shifts, triangle, heights, low, high } = this
    const { 1: rowStride, 2: layerStride } = this.grid.strides
    const limit = this.reach * this.reach
    for (let z = fromZ; z <= toZ; z++) {
      const outZ = Math.max(low[2] - z, z - high[2], 0)
      for (let y = fromY; y <= toY; y++) {
        const outY = Math.max(low[1] - y, y - high[1], 0)
        const toRow = outY * outY + outZ * outZ
        if (toRow > limit) continue
        for (let x = fromX, at = z * layerStride + y * rowStride + x; x <= toX; x++, at++) {
          const outX = Math.max(low[0] - x, x - high[0], 0)
          const best = Math.min(squares[at], limit)
          if (toRow + outX * outX >= best) continue
          const square = triangle.squareTo(x, y, z)
          if (square >= best) continue
          const { s, t } = triangle
          const height = 4 * ((1 - s - t) * (s * heights[0] + t * heights[2]) + s * t * heights[1])
          squares[at] = square
          shifts[at] = Math.round(FIXED_POINT * height * triangle.sideOf(x, y, z))
        }
      }
    }
  }
}

/**
 * Each cell's distance to the smooth surface, or `Infinity` beyond the band. It is negative between a flat triangle and
 * the smooth surface that stands off it. The triangles are in the grid's coordinates.
 */
export function* measureBand(triangles: Triangles, grid: Grid): Work<Float32Array> {
  const band = new Band(grid)
  const { squares, shifts } = band
  for (let index = 0, cells = 0; index < triangles.corners.length / 9; index++) {
    band.read(triangles, index)
    cells += band.search(
      band.first(0),
      band.first(1),
      band.first(2),
      band.last(0),
      band.last(1),
      band.last(2),
      BLOCK.whole,
    )
    if (cells < CELLS_A_STEP) continue
    cells = 0
    yield
  }
  yield* grid.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) squares[at] = Math.sqrt(squares[at]) - shifts[at] / FIXED_POINT
  })
  return squares
}

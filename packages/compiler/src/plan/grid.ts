// Each crowd has a grid, whose cells list the leaves that matter there.
import { Extent, measureBoolean } from '@raymarch-kit/scene'
import type { Crowd } from './plan.ts'

/** The texels of leaves' numbers that a cell of the finest level has, besides its head. At most 3. */
export const PAGES = 2
const LEAVES_PER_MASK_TEXEL = 128
const CELLS_PER_LEAF = 64
/** Of 16 bytes each, for the lists of all crowds at all levels. */
const MAX_TEXELS = 850_000
/** All the coarser levels together have this many cells for each of the finest: 1/8 + 1/64 + … */
const COARSE_SHARE = 1 / 7
/** The coarsest level evaluates every leaf for each of its cells, so it has at most about this many. */
const MAX_BLOCKS = 512
/** A crowd's shapes sit this far inside its grid, as a share of its size, so that shadows start from listed cells. */
const MARGIN = 0.025
/** Blocks grow by this factor until few enough of them cover the crowd. */
const BLOCK_GROWTH = 1.02

/** How large the grids of a scene's crowds may be. */
export interface GridSize {
  /** Each level has half the cell size of the one before, and picks from that one's lists. */
  readonly levels: number
  /** The cells of the coarsest level, for each crowd. */
  readonly blocks: number
  /** The texels that a coarse cell's mask takes. */
  readonly maskTexels: number
  readonly crowds: number
}

/** Where one crowd's grid lies on one frame. */
export interface Grid {
  /** Of the crowd. */
  readonly extent: Extent
  readonly blend: number
  /** The lowest corner, and then the size of a cell of the finest level. */
  readonly corner: readonly number[]
  /** The finest level's cells along each axis. */
  readonly cells: readonly number[]
}

export function sizeGrid(leafCounts: readonly number[]): GridSize {
  const leaves = Math.max(1, ...leafCounts)
  const maskTexels = Math.ceil(leaves / LEAVES_PER_MASK_TEXEL)
  const texelsPerCell = 1 + PAGES + COARSE_SHARE * (1 + maskTexels)
  const cells = Math.min(Math.ceil(leaves / 32) * 32 * CELLS_PER_LEAF, MAX_TEXELS / texelsPerCell / leafCounts.length)
  const levels = 1 + Math.max(1, Math.ceil(Math.log2(cells / MAX_BLOCKS) / 3))
  return { levels, blocks: Math.ceil(cells / 8 ** (levels - 1)), maskTexels, crowds: leafCounts.length }
}

/** Fits a grid of cubes around the crowd's members as they are now. */
export function fitGrid({ members, owner }: Crowd, { blocks, levels }: GridSize): Grid {
  const extent = new Extent()
  const blend = owner?.blend ?? 0
  measureBoolean(extent, 'none', members, owner?.blendReach ?? 0)
  const sides = extent.high.map((high, axis) => high - extent.low[axis])
  const padded = sides.map((side) => side + 2 * MARGIN * Math.max(...sides))
  const countBlocks = (block: number): number[] => padded.map((side) => Math.ceil(side / block))
  const product = ([x, y, z]: number[]): number => x * y * z

  let block = Math.cbrt(product(padded) / blocks) || 1
  while (product(countBlocks(block)) > blocks) block *= BLOCK_GROWTH
  const counts = countBlocks(block)
  const cellsPerBlock = 2 ** (levels - 1)
  const corner = counts.map((count, axis) => (extent.low[axis] + extent.high[axis] - count * block) / 2)
  return {
    extent,
    blend,
    corner: [...corner, block / cellsPerBlock],
    cells: counts.map((count) => count * cellsPerBlock),
  }
}

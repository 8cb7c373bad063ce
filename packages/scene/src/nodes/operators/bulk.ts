// Rough measures of a node, from its declarations alone. A morph uses them to keep its bulk, and no bound depends on them.
import type { CheckedNode } from '../../check/CheckedNode.ts'
import type { Extent } from '../../space/Extent.ts'

/** In the space of the node's parent. */
export interface Bulk {
  /** Half the thickness of its thickest part. */
  readonly thickness: number
  readonly volume: number
}

/** The share of its box that a solid fills, such as a ball or a cylinder. */
const SOLID_FILL = 0.6
/** Of a shape whose box says little, such as a logo or a carving: its thickness as a share of its size, and its fill. */
const UNKNOWN = { thickness: 0.15, fill: 0.4 }
/** The first few children of a long list stand for all of it. */
const MOST_SAMPLED = 8

export const sizeOf = ({ halfSize }: Extent): number => Math.max(...halfSize)
export const volumeOf = ([x, y, z]: readonly number[]): number => 8 * x * y * z

function shapeBulk({ type, definition, ownSpace: { extent, scale } }: CheckedNode): Bulk {
  const halfSize = extent.halfSize.map((half) => scale * half)
  const [size, thinnest, box] = [Math.max(...halfSize), Math.min(...halfSize), volumeOf(halfSize)]
  if (type === 'torus' || type === 'tube') {
    const thickness = scale * extent.curvatureRadius || UNKNOWN.thickness * thinnest
    // As if it went once around its box.
    return { thickness, volume: Math.min(2 * (Math.PI * thickness) ** 2 * size, SOLID_FILL * box) }
  }
  return 'isCostly' in definition
    ? { thickness: Math.min(thinnest, UNKNOWN.thickness * size), volume: UNKNOWN.fill * box }
    : { thickness: thinnest, volume: SOLID_FILL * box }
}

/** What a modifier makes of its children's thickness. */
function thicknessUnder({ type, values }: CheckedNode, thickness: number): number {
  if (type === 'shell') return Math.min(values.thickness.number / 2, thickness)
  return type === 'inflate' ? Math.max(thickness + values.by.number, 0) : thickness
}

export function bulkOf(node: CheckedNode): Bulk {
  const { type, definition, values, extent, placement, children } = node
  if (definition.role === 'shape') return shapeBulk(node)
  const parts = children.slice(0, MOST_SAMPLED).map(bulkOf)
  const thickness = Math.max(...parts.map((part) => part.thickness))
  const meanVolume = parts.reduce((sum, { volume }) => sum + volume, 0) / parts.length
  const box = volumeOf(extent.halfSize)
  const within = (bulk: Bulk): Bulk => ({ ...bulk, volume: Math.min(bulk.volume, box) })

  if (definition.role === 'boolean') {
    if (definition.onlyPaints) return parts[0]
    if (definition.inside === 'none') return within({ thickness, volume: children.length * meanVolume })
    const carved = Math.min(parts[0].thickness, UNKNOWN.thickness * sizeOf(extent))
    return within({ thickness: carved, volume: UNKNOWN.fill * parts[0].volume })
  }
  const copies = values.count?.numbers.reduce((product, count) => product * (count || 1)) ?? (type === 'mirror' ? 2 : 1)
  const changed = thicknessUnder(node, thickness)
  const growth = thickness && changed / thickness
  const { minScale } = placement
  return within({ thickness: minScale * changed, volume: minScale ** 3 * growth * copies * meanVolume })
}

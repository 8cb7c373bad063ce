import { NOT_NEGATIVE, number } from '../../parameter.ts'
import type { Extent } from '../../space/Extent.ts'
import type { BooleanDefinition } from '../definition.ts'

export const BLEND = /* @__PURE__ */ number(0, [0, 1], "The smooth minimum's k; 0 is a hard edge.", NOT_NEGATIVE)

type Definition = BooleanDefinition<{ blend: typeof BLEND }>

function defineBoolean(inside: Definition['inside'], description: string): Definition {
  return { role: 'boolean', inside, description, parameters: { blend: BLEND } }
}

export const union = /* @__PURE__ */ defineBoolean('none', 'Joins its children.')
export const subtract = /* @__PURE__ */ defineBoolean('first', 'Carves the rest of its children out of the first.')
export const intersect = /* @__PURE__ */ defineBoolean('all', 'Keeps what its children share.')

const sumOfSides = ({ low, high }: Extent): number => high[0] + high[1] + high[2] - low[0] - low[1] - low[2]

export function measureBoolean(
  extent: Extent,
  inside: Definition['inside'],
  parts: readonly { extent: Extent }[],
  blend: number,
): void {
  extent.enclose(parts)
  // Each smooth minimum lowers the field by up to k / 4, and a chain of them by up to k.
  if (inside === 'none') return extent.inflate(blend * Math.min(1, (parts.length - 1) / 4))

  // The box of any part that the result lies inside will do, so take the smallest.
  const { lipschitz, overlap } = extent
  const containers = inside === 'all' ? parts : [parts[0]]
  extent.enclose([containers.reduce((best, part) => (sumOfSides(part.extent) < sumOfSides(best.extent) ? part : best))])
  extent.lipschitz = lipschitz
  extent.overlap = overlap
  extent.curvatureRadius = 0
}

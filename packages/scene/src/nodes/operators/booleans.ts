import { choice, NOT_NEGATIVE, number } from '../../parameter.ts'
import type { Extent } from '../../space/Extent.ts'
import type { BooleanDefinition } from '../definition.ts'

export const BLEND = /* @__PURE__ */ number(0, [0, 1], "The smooth minimum's k; 0 is a hard edge.", NOT_NEGATIVE)

/** In the order of `rmJoint`'s profiles. */
export const JOINS = ['smooth', 'chamfer', 'stairs'] as const
const JOIN = /* @__PURE__ */ choice(JOINS, "The blend's profile.")

type Definition = BooleanDefinition<{ blend: typeof BLEND; join: typeof JOIN }>

function defineBoolean(inside: Definition['inside'], description: string): Definition {
  return { role: 'boolean', inside, description, parameters: { blend: BLEND, join: JOIN } }
}

export const union = /* @__PURE__ */ defineBoolean('none', 'Joins its children.')
export const subtract = /* @__PURE__ */ defineBoolean('first', 'Carves the rest of its children out of the first.')
export const intersect = /* @__PURE__ */ defineBoolean('all', 'Keeps what its children share.')

const sumOfSides = ({ low, high }: Extent): number => high[0] + high[1] + high[2] - low[0] - low[1] - low[2]

/** The mirror image of the shader's smooth minimum, for a k above 0. */
function smoothMax(a: number, b: number, k: number): number {
  const overlap = Math.max(k - Math.abs(a - b), 0)
  return Math.max(a, b) + (overlap * overlap) / (4 * k)
}

/** Beyond a face, each part's field is at least the distance to its own face. So the faces blend as the fields do. */
function makeRoomForBlend({ low, high }: Extent, parts: readonly { extent: Extent }[], blend: number): void {
  for (let axis = 0; axis < 3; axis++) {
    let [lowest, highest] = [Infinity, -Infinity]
    for (const { extent } of parts) {
      lowest = -smoothMax(-lowest, -extent.low[axis], blend)
      highest = smoothMax(highest, extent.high[axis], blend)
    }
    low[axis] = lowest
    high[axis] = highest
  }
}

export function measureBoolean(
  extent: Extent,
  inside: Definition['inside'],
  parts: readonly { extent: Extent }[],
  blend: number,
): void {
  extent.enclose(parts)
  if (inside === 'none') return blend > 0 ? makeRoomForBlend(extent, parts, blend * extent.boundError) : undefined

  // The box of any part that the result lies inside will do, so take the smallest.
  const { lipschitz, overlap } = extent
  const containers = inside === 'all' ? parts : [parts[0]]
  extent.enclose([containers.reduce((best, part) => (sumOfSides(part.extent) < sumOfSides(best.extent) ? part : best))])
  extent.lipschitz = lipschitz
  extent.overlap = overlap
  extent.curvatureRadius = 0
}

// What `extrude` and `lathe` share: both read the distance to a flat outline.
import type { Argument } from '../../parameter.ts'
import type { StoredField } from './BakedValue.ts'

/** The arguments of `rmOutline`. `origin` is the texel at the node's origin. */
export function outlineArguments(field: StoredField, origin: readonly number[], texelsPerUnit: number): Argument[] {
  const { halfGrid, texel, centre, revision } = field
  return [
    [origin[0], origin[1], texelsPerUnit, 1 / texelsPerUnit],
    [halfGrid[0], halfGrid[1], texel[0], texel[1]],
    [...centre, revision],
  ]
}

import { Vector3 } from 'three'
import { intersect, type Rect } from '../changes/rects.ts'
import type { Lens } from '../Lens.ts'
import type { LiveScene } from '../LiveScene.ts'

const WHOLE: Rect = [-1, -1, 1, 1]
/** In pixels: a ray that passes this near a shape may count as a hit, or smooth its edge. */
const MARGIN = 2

/** The part of a picture, from −1 to 1, in which a scene's shapes may show. Planes don't count. */
export function shapesRect({ values }: LiveScene, lens: Lens, size: readonly number[]): Rect {
  const corners = values.groupExtents.flatMap(({ low, high }) =>
    Array.from(
      { length: 8 },
      (_, at) => new Vector3((at & 1 ? high : low)[0], (at & 2 ? high : low)[1], (at & 4 ? high : low)[2]),
    ),
  )
  const pixels = corners.map((corner) => lens.project(corner)).filter((pixel) => pixel !== undefined)
  if (pixels.length === 0) return [0, 0, 0, 0]
  // What reaches behind the eye may show anywhere.
  if (pixels.length < corners.length) return WHOLE
  const [columns, rows] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]))
  const sides = [
    Math.min(...columns) - MARGIN,
    Math.min(...rows) - MARGIN,
    Math.max(...columns) + MARGIN,
    Math.max(...rows) + MARGIN,
  ]
  return intersect(sides.map((side, at) => (2 * side) / size[at % 2] - 1) as Rect, WHOLE)
}

// From the boxes of the groups that changed to the tiles that may show it.
import { SAMPLING } from '@raymarch-kit/compiler'
import type { Vec2 } from '@raymarch-kit/scene'
import type { Box3, Vector3 } from 'three'
import type { Lens } from '../Lens.ts'
import type { LiveScene } from '../LiveScene.ts'
import { Influence, showsOthers } from './influence.ts'
import { intersect, merge, type Rect } from './rects.ts'

/** In tiles: a corner notices a shape two tiles away, and a tile is classified by the corners of the next. */
const MARGIN = 4

/** The tiles in which the hull of `points` shows. */
function rectAround(points: readonly Vector3[], lens: Lens): Rect {
  const pixels = points.map((point) => lens.project(point))
  // What reaches behind the eye may show anywhere.
  if (pixels.includes(undefined)) return [0, 0, Infinity, Infinity]
  const [columns, rows] = [0, 1].map((axis) => pixels.map((pixel) => pixel![axis] / SAMPLING.TILE))
  const [left, bottom] = [columns, rows].map((along) => Math.floor(Math.min(...along)) - MARGIN)
  const [right, top] = [columns, rows].map((along) => Math.ceil(Math.max(...along)) + MARGIN)
  return [left, bottom, right, top]
}

/** `boxes` has every group's, and `changed` some groups' before and now. Returns nothing if any tile may be stale. */
export function staleTiles(
  { program, values, bindings, checked }: LiveScene,
  boxes: readonly Box3[],
  changed: readonly Box3[][],
  lens: Lens,
  tileCount: Vec2,
): Rect[] | undefined {
  const receivers = bindings.groups.map((group, index) => ({
    box: boxes[index],
    showsOthers:
      Number(program.features.BOUNCES) > 1 && ('members' in group ? group.members : [group]).some(showsOthers),
  }))
  const boundError = Math.max(...values.groupExtents.map((extent) => extent.boundError))
  const influence = new Influence(
    checked,
    receivers,
    bindings.planes,
    boundError,
    Boolean(program.features.TRANSLUCENCY),
    bindings.scale.unit,
  )
  // A shape that has moved a little is treated as one box, and one that has jumped as two.
  const places = changed.flatMap(([before, now]) =>
    before.intersectsBox(now) ? before.clone().union(now) : [before, now],
  )
  const hulls = places.map((box) => influence.of(box))
  if (hulls.includes(undefined)) return undefined
  const whole: Rect = [0, 0, ...tileCount]
  return merge(
    hulls
      .flatMap((each) => each!)
      .filter((hull) => hull.length > 0)
      .map((hull) => intersect(rectAround(hull, lens), whole)),
  )
}

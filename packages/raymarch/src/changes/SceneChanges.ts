import { dependenciesOf, type Dependencies, type Program, SAMPLING } from '@raymarch-kit/compiler'
import { ChangeWatch } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import type { Box3, Vector3 } from 'three'
import type { Lens } from '../Lens.ts'
import type { LiveScene } from '../LiveScene.ts'
import type { SceneUniforms } from '../SceneUniforms.ts'
import { boxOf, Influence, showsOthers } from './influence.ts'
import { intersect, merge, type Rect } from './rects.ts'

/** In tiles: a corner notices a shape two tiles away, and a tile is classified by the corners of the next. */
const MARGIN = 4
/** With more groups changing than this, finding where takes longer than it is likely to save. */
const MOST_CHANGED_GROUPS = 16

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

/** Tells which parts of a kept picture are out of date. */
export class SceneChanges {
  readonly #everywhere = new ChangeWatch()
  #groups: { watch: ChangeWatch; box?: Box3 }[] = []
  #dependencies?: ReturnType<typeof dependenciesOf> & { program: Program }

  /** `view` is all else that the picture depends on. Returns rectangles of tiles, or nothing if it is all out of date. */
  since(live: LiveScene, scene: SceneUniforms, lens: Lens, view: unknown, tileCount: Vec2): Rect[] | undefined {
    const { program, values, bindings, checked } = live
    if (program !== this.#dependencies?.program) this.#dependencies = { ...dependenciesOf(program), program }
    const valuesOf = ({ inputs, userCode, hasCrowd }: Dependencies): unknown[] => [
      values.floatsOf(inputs),
      userCode.map((index) => scene.userValues[index]),
      hasCrowd && scene.records,
    ]
    const everywhere = [view, lens, scene.uniforms.rmEnvironmentMap, valuesOf(this.#dependencies.everywhere)]
    const isAllStale = this.#everywhere.changed(everywhere)

    const extents = values.groupExtents
    const boxes = extents.map(boxOf)
    const changed = this.#dependencies.groups.flatMap((dependencies, index) => {
      const group = (this.#groups[index] ??= { watch: new ChangeWatch() })
      const before = group.box ?? boxes[index]
      group.box = boxes[index]
      return group.watch.changed(valuesOf(dependencies)) ? [[before, boxes[index]]] : []
    })
    // The plain march has no boxes, so each of its steps depends on every shape.
    if (isAllStale || changed.length > (program.features.PLAIN ? 0 : MOST_CHANGED_GROUPS)) return undefined
    if (changed.length === 0) return []

    const receivers = bindings.groups.map((group, index) => ({
      box: boxes[index],
      showsOthers:
        Number(program.features.BOUNCES) > 1 && ('members' in group ? group.members : [group]).some(showsOthers),
    }))
    const boundError = Math.max(...extents.map((extent) => extent.boundError))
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
}

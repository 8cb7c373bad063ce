import { dependenciesOf, type Dependencies, type Program } from '@raymarch-kit/compiler'
import { ChangeWatch } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import { Box3, Vector3 } from 'three'
import { staleTilesModule } from '../late-modules.ts'
import type { Lens } from '../Lens.ts'
import type { LiveScene } from '../LiveScene.ts'
import type { SceneUniforms } from '../SceneUniforms.ts'
import type { Rect } from './rects.ts'

/** With more groups changing than this, finding where takes longer than it is likely to save. */
const MOST_CHANGED_GROUPS = 16

/** Tells which parts of a kept picture are out of date. */
export class SceneChanges {
  readonly #everywhere = new ChangeWatch()
  #hasAskedForCode = false
  #groups: { watch: ChangeWatch; box?: Box3 }[] = []
  #dependencies?: ReturnType<typeof dependenciesOf> & { program: Program }

  /** `view` is all else that the picture depends on. Returns rectangles of tiles, or nothing if it is all out of date. */
  since(live: LiveScene, scene: SceneUniforms, lens: Lens, view: unknown, tileCount: Vec2): Rect[] | undefined {
    const { program, values } = live
    if (program !== this.#dependencies?.program) this.#dependencies = { ...dependenciesOf(program), program }
    const valuesOf = ({ inputs, userCode, hasCrowd }: Dependencies): unknown[] => [
      values.floatsOf(inputs),
      userCode.map((index) => scene.userValues[index]),
      hasCrowd && scene.records,
    ]
    const everywhere = [view, lens, valuesOf(this.#dependencies.everywhere)]
    const isAllStale = this.#everywhere.changed(everywhere)

    const boxes = values.groupExtents.map(({ low, high }) => new Box3(new Vector3(...low), new Vector3(...high)))
    const changed = this.#dependencies.groups.flatMap((dependencies, index) => {
      const group = (this.#groups[index] ??= { watch: new ChangeWatch() })
      const before = group.box ?? boxes[index]
      group.box = boxes[index]
      return group.watch.changed(valuesOf(dependencies)) ? [[before, boxes[index]]] : []
    })
    // The plain march has no boxes, so each of its steps depends on every shape.
    if (isAllStale || changed.length > (program.features.PLAIN ? 0 : MOST_CHANGED_GROUPS)) return undefined
    if (changed.length === 0) return []

    if (staleTilesModule.isLoaded) return staleTilesModule.exports.staleTiles(live, boxes, changed, lens, tileCount)
    // That code only saves time. Until it is there, or if it can't be fetched, the whole picture is traced.
    if (!this.#hasAskedForCode) staleTilesModule.load().catch(() => {})
    this.#hasAskedForCode = true
    return undefined
  }
}

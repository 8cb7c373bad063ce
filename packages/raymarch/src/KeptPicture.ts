import type { Vec2 } from '@raymarch-kit/scene'
import type { WebGLRenderer } from 'three'
import type { Rect } from './changes/rects.ts'
import { SceneChanges } from './changes/SceneChanges.ts'
import type { EffectBuffers } from './effects/EffectBuffers.ts'
import { Refinement } from './Refinement.ts'
import { TilePipeline, type Tracing } from './TilePipeline.ts'
import { TileTargets } from './TileTargets.ts'

/** A picture of one size, which is kept from frame to frame, traced again only where it changes, and refined at rest. */
export class KeptPicture {
  readonly targets: TileTargets
  readonly changes: SceneChanges = new SceneChanges()
  /** How it was last traced. */
  tracing?: Tracing
  /** Rises whenever it changes. */
  revision = 0
  /** What a scene's effects keep for it. */
  effects?: EffectBuffers
  #refinement?: Refinement

  constructor(size: Vec2, isForScreen: boolean) {
    this.targets = new TileTargets(size, isForScreen)
  }

  /** Whether it is as good as it gets. The plain march and the views stay one ray a pixel. */
  get isRefined(): boolean {
    return !this.tracing || this.tracing.sharesNothing || Boolean(this.#refinement?.isDone)
  }

  /** Traces `rects` of tiles again, or with none given, all. Says whether there was anything to do. */
  update(renderer: WebGLRenderer, rects: Rect[] | undefined, prepare: () => Tracing): boolean {
    const isEmpty = this.targets.prepare(renderer)
    if (!isEmpty && rects?.length === 0) return false
    // Refining has replaced the samples that edges are smoothed from, and a refined part would show a seam.
    const isAllStale = isEmpty || this.#refinement?.taken
    this.#refinement?.restart()
    this.tracing = prepare()
    this.revision++
    new TilePipeline(renderer, this.targets, this.tracing, isAllStale ? undefined : rects).draw()
    return true
  }

  /** Adds one sample a pixel, or with `finishes` all that are left. Says whether that has changed the picture. */
  refine(renderer: WebGLRenderer, finishes: boolean): boolean {
    if (this.isRefined) return false
    const pipeline = new TilePipeline(renderer, this.targets, this.tracing!)
    const hasChanged = (this.#refinement ??= new Refinement()).advance(renderer, pipeline, this.targets, finishes)
    if (hasChanged) this.revision++
    return hasChanged
  }

  dispose(): void {
    for (const owned of [this.targets, this.#refinement, this.effects]) owned?.dispose()
  }
}

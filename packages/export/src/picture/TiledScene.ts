import type { Viewpoint } from '@raymarch-kit/compiler'
import type { LiveScene, TracerShaders } from '@raymarch-kit/raymarch'
import type { Frame, Vec2 } from '@raymarch-kit/scene'
import type { WebGLRenderer } from 'three'
import { SceneCopy } from '../SceneCopy.ts'
import type { Tile } from './tiles.ts'

/** The whole picture, as it was last driven. */
interface Whole {
  readonly view: Viewpoint
  readonly centre: readonly number[]
  readonly resolution: number[]
  readonly samples: Vec2
}

/** Traces one tile of a large picture at a time, through a camera that is off centre. */
export class TiledScene extends SceneCopy {
  /** In samples. While it is set the scene stands still, so that all tiles show one moment. */
  tile?: Tile
  #whole!: Whole

  /** The whole picture's size in samples, which `pixelSize` makes less than that in pixels. */
  get samples(): Vec2 {
    return super.size
  }

  /** How many samples beyond a tile its blur takes in. */
  get reach(): number {
    return this.effects?.reach(this.shaders.current!, this.#whole.samples[1]) ?? 0
  }

  protected override get size(): Vec2 {
    return this.tile ? [this.tile.width, this.tile.height] : super.size
  }

  protected override update(frame: Frame, renderer: WebGLRenderer): boolean {
    return !this.tile && super.update(frame, renderer)
  }

  protected override aim(live: LiveScene): Viewpoint {
    const { tile, lens } = this
    if (tile) lens.rmCentre = [this.#whole.centre[0] - tile.x, this.#whole.centre[1] - tile.y]
    else
      this.#whole = {
        view: super.aim(live),
        centre: lens.rmCentre,
        samples: this.samples,
        resolution: this.uniforms.uResolution.value.toArray(),
      }
    return this.#whole.view
  }

  protected override drawPasses(renderer: WebGLRenderer, shaders: TracerShaders): void {
    // A `glsl` node may read it, and it has just been set from the tile's viewport.
    this.uniforms.uResolution.value.fromArray(this.#whole.resolution)
    if (this.effects && this.tile)
      this.effects.part = { origin: [this.tile.x, this.tile.y], whole: this.#whole.samples }
    super.drawPasses(renderer, shaders)
  }
}

// Depth of field, at half the picture's size: each point spreads evenly over the disc that a thin lens makes of it.
import { floatConstants, shader } from '@raymarch-kit/compiler'
import { ChangeWatch, createTarget, Pass, prepareTarget } from '@raymarch-kit/gpu'
import type { Vec2 } from '@raymarch-kit/scene'
import { HalfFloatType, RGFormat, type Texture, type WebGLRenderTarget } from 'three'
import cells from './glsl/defocus-cells.glsl'
import gather from './glsl/defocus-gather.glsl'
import reach from './glsl/defocus-reach.glsl'
import shrink from './glsl/defocus-shrink.glsl'
import { scaled, type View } from './view.ts'

/** A disc's greatest radius, as a share of the picture's height. */
const WIDEST = 0.05
/** The side of the cells that tell how far to look, in the half-size picture's pixels. */
const CELL = 8
/** A disc of more than this many taps is sampled more thinly. An export has time for more. */
const MOST_TAPS = { canvas: 192, tile: 1024 }

export type DefocusPasses = Readonly<Record<'shrink' | 'cells' | 'reach' | 'gather', Pass>>

/** How far from a sample the light that it shows may come, in a picture of that many rows. */
export const widestBlurOf = (rows: number): number => WIDEST * rows + 2

export function createDefocusPasses(): DefocusPasses {
  const passOf = (main: string): Pass => new Pass(shader(floatConstants({ CELL }), main))
  return { shrink: passOf(shrink), cells: passOf(cells), reach: passOf(reach), gather: passOf(gather) }
}

/** The blurred picture, the share of each pixel that stays sharp, and what turns a sample into a place in those. */
export interface DefocusUniforms {
  readonly rmBlurred: Texture
  readonly rmSharpShare: Texture
  readonly rmToBlurred: Vec2
}

/** Light, and two numbers beside it. */
const createLayers = (): WebGLRenderTarget =>
  createTarget({ type: HalfFloatType, filters: true }, { type: HalfFloatType, format: RGFormat, filters: true })

export class Defocus {
  readonly #shrunk = createLayers()
  readonly #cells = createTarget({ type: HalfFloatType })
  readonly #reach = createTarget({ type: HalfFloatType })
  readonly #blurred = createLayers()
  readonly #contents = new ChangeWatch()

  draw(view: View, passes: DefocusPasses, aperture: number, focus: number): DefocusUniforms {
    const { renderer, picture, lens, whole } = view
    const size = scaled(view.size, 0.5)
    const lost = [
      ...[this.#shrunk, this.#blurred].map((target) => prepareTarget(renderer, target, ...size)),
      ...[this.#cells, this.#reach].map((target) => prepareTarget(renderer, target, ...scaled(size, 1 / CELL))),
    ]
    if (this.#contents.changed([picture.revision, aperture, focus]) || lost.includes(true)) {
      const { rmCentre, rmPixelSize, rmIsParallel } = lens
      const [rmLight, rmRadius] = this.#shrunk.textures
      const rmWidest = (WIDEST * whole[1]) / 2
      // In the plane of focus a point at infinity spreads as wide as the lens.
      const rmLens = [aperture / 4 / (rmPixelSize * (rmIsParallel || focus)), focus]
      const camera = { rmCentre, rmPixelSize, rmIsParallel, rmLens, rmWidest }
      const rmMostTaps = whole === view.size ? MOST_TAPS.canvas : MOST_TAPS.tile
      passes.shrink.draw(renderer, this.#shrunk, {
        ...picture.targets.uniforms,
        ...camera,
        rmPicture: picture.targets.picture.texture,
      })
      passes.cells.draw(renderer, this.#cells, { rmLight, rmRadius })
      passes.reach.draw(renderer, this.#reach, { rmCells: this.#cells.texture, rmWidest })
      passes.gather.draw(renderer, this.#blurred, { rmLight, rmRadius, rmReach: this.#reach.texture, rmMostTaps })
    }
    const [rmBlurred, rmSharpShare] = this.#blurred.textures
    return { rmBlurred, rmSharpShare, rmToBlurred: [0.5 / size[0], 0.5 / size[1]] }
  }

  dispose(): void {
    for (const target of [this.#shrunk, this.#cells, this.#reach, this.#blurred]) target.dispose()
  }
}

import { DataTexture, DataUtils, HalfFloatType, type IUniform, LinearFilter, RedFormat, Vector4 } from 'three'
import { BORDER, coverageOf } from './coverage.ts'
import { type Distances, distancesOf, OUTSKIRTS } from './distances.ts'
import type { Drawing, Watch } from './drawing.ts'
import { sameSource, type ShapeSource, watchSource } from './source.ts'

/** The distance to a blank drawing: the largest half float. */
const FARTHEST = 65_504
/** Every phone takes a texture of 4096 a side. */
const LONGEST_SIDE = 4096 - 2 * (OUTSKIRTS + BORDER) - 1
const MOST_TEXELS = 4.2e6
/** Up to this many, an outline is painted finer than it is shown, which keeps its corners sharp. */
const CHEAP_TEXELS = 2.1e6

/** Texels to a source pixel. It moves in steps of √2, so that most changes of size keep the field. */
function scaleFor({ width, height, bitmap }: Drawing, shownScale: number): number {
  const limit = Math.min(Math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / Math.max(width, height))
  const wanted = Math.max(shownScale, Math.min(2 * shownScale, Math.sqrt(CHEAP_TEXELS / (width * height))))
  return Math.min(limit, bitmap ? 1 : 2 ** (Math.floor(2 * Math.log2(wanted)) / 2))
}

function textureOf({ data, width, height }: Distances): DataTexture {
  const texture = new DataTexture(data, width, height, RedFormat, HalfFloatType)
  return Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true })
}

/**
 * The signed distance to a drawing's shapes, as a filterable half-float texture. A shader takes `uniforms` and
 * `FIELD_GLSL`, and calls `rmFieldDistance`.
 */
export class DistanceField {
  readonly uniforms: {
    rmField: IUniform<DataTexture | null>
    rmFieldPlacement: IUniform<Vector4>
    rmFieldSize: IUniform<Vector4>
  } = { rmField: { value: null }, rmFieldPlacement: { value: new Vector4() }, rmFieldSize: { value: new Vector4() } }

  /** What the texture shows. Nothing until the first source has loaded. */
  drawing?: Drawing

  #source?: { given: ShapeSource; watch: Watch }
  #tried?: { drawing: Drawing; scale: number; failure?: unknown }
  readonly #path: string

  /** `path` is the source's name in errors. */
  constructor(path = 'source') {
    this.#path = path
  }

  /**
   * Cheap enough to call every frame. Makes the field if the source has changed or has just loaded, or is now shown
   * too large for it; `shownScale` gives the device pixels to a source pixel. It is never made coarser, as a canvas
   * that adapts its resolution would ask again and again. While a source loads, or after it throws, the last field stays.
   */
  update(given: ShapeSource, shownScale: (drawing: Drawing) => number): void {
    if (!sameSource(this.#source?.given, given)) this.#source = { given, watch: watchSource(given, this.#path) }
    const drawing = this.#source!.watch() ?? this.drawing
    if (!drawing) return
    const scale = scaleFor(drawing, shownScale(drawing))
    if (this.#tried?.drawing !== drawing || this.#tried.scale < scale) {
      this.#tried = { drawing, scale }
      try {
        this.#make(drawing, scale)
      } catch (failure) {
        this.#tried.failure = failure
      }
    }
    if (this.#tried.failure) throw this.#tried.failure
  }

  /** Has the next `update` paint the drawing again. */
  invalidate(): void {
    this.#tried = undefined
  }

  dispose(): void {
    this.uniforms.rmField.value?.dispose()
  }

  #make(drawing: Drawing, scale: number): void {
    const coverage = coverageOf(drawing, scale, this.#path)
    const empty = { data: Uint16Array.of(DataUtils.toHalfFloat(FARTHEST)), width: 1, height: 1 }
    const distances = (coverage && distancesOf(coverage)) ?? empty
    const { left, top, width, height } = coverage ?? { left: 0, top: 0, width: 1, height: 1 }
    this.dispose()
    this.drawing = drawing
    this.uniforms.rmField.value = textureOf(distances)
    this.uniforms.rmFieldPlacement.value.set(-left - width / 2, -top - height / 2, scale, 1 / scale)
    this.uniforms.rmFieldSize.value.set((width - 1) / 2, (height - 1) / 2, 1 / distances.width, 1 / distances.height)
  }
}

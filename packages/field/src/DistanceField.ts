import { DataTexture, HalfFloatType, type IUniform, LinearFilter, RedFormat, Vector4 } from 'three'
import { BORDER, type Coverage, CoverageReader } from './coverage.ts'
import { type Distances, distancesOf, MARGIN } from './distances.ts'
import type { Box, Drawing, Size, Watch } from './drawing.ts'
import { toHalf } from './halves.ts'
import { sameSource, type ShapeSource, watchSource } from './source.ts'

/** The distance to a blank drawing: the largest half float. */
const FARTHEST = 65_504
/** Every phone takes a texture of 4096 a side. */
const LONGEST_SIDE = 4096 - 2 * (MARGIN + BORDER) - 1
const MOST_TEXELS = 4.2e6
/** Up to this many, an outline is painted finer than it is shown, which keeps its corners sharp. */
const CHEAP_TEXELS = 2.1e6
/** The shapes are painted again by themselves if that makes them at least this much finer. */
const WORTHWHILE_ZOOM = 1.2
/** Their box is widened by this share, and two texels, for details too thin to have shown in the whole drawing. */
const ZOOM_PADDING = 0.1

/** Device pixels to a source pixel. `part` is the size of what will be painted: the drawing, or only its shapes. */
type ShownScale = (drawing: Drawing, part: Size) => number

/** The last try at making the field. It is not repeated for the same drawing and scale, even if it failed. */
interface Attempt {
  drawing: Drawing
  part: Size
  scale: number
  failure?: unknown
}

function greatestScale({ bitmap }: Drawing, { width, height }: Size): number {
  const limit = Math.min(Math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / Math.max(width, height))
  return bitmap ? Math.min(1, limit) : limit
}

/** Texels to a source pixel. It moves in steps of √2, so that most changes of size keep the field. */
function scaleFor(drawing: Drawing, part: Size, shownScale: ShownScale): number {
  const shown = shownScale(drawing, part)
  const wanted = Math.max(shown, Math.min(2 * shown, Math.sqrt(CHEAP_TEXELS / (part.width * part.height))))
  return Math.min(greatestScale(drawing, part), drawing.bitmap ? 1 : 2 ** (Math.floor(2 * Math.log2(wanted)) / 2))
}

/** The box around the shapes in source pixels, if they are so small in the drawing that it should be painted alone. */
function partToZoom(drawing: Drawing, coverage: Coverage, scale: number, shownScale: ShownScale): Box | undefined {
  const span = (start: number, length: number, limit: number): [start: number, length: number] => {
    const inset = BORDER - ZOOM_PADDING * (length - 2 * BORDER) - 2
    const from = Math.max(0, (start + inset) / scale)
    return [from, Math.min(limit, (start + length - inset) / scale) - from]
  }
  const [left, width] = span(coverage.left, coverage.width, drawing.width)
  const [top, height] = span(coverage.top, coverage.height, drawing.height)
  const part = { left, top, width, height }
  const detail = (size: Size): number =>
    Math.min(greatestScale(drawing, size), drawing.bitmap ? 1 : shownScale(drawing, size))
  return detail(part) > WORTHWHILE_ZOOM * detail(drawing) ? part : undefined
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
  #attempt?: Attempt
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
  update(given: ShapeSource, shownScale: ShownScale): void {
    if (!sameSource(this.#source?.given, given)) this.#source = { given, watch: watchSource(given, this.#path) }
    const drawing = this.#source!.watch() ?? this.drawing
    if (!drawing) return
    if (this.#attempt?.drawing !== drawing || this.#attempt.scale < scaleFor(drawing, this.#attempt.part, shownScale)) {
      this.#attempt = { drawing, part: drawing, scale: scaleFor(drawing, drawing, shownScale) }
      try {
        this.#make(this.#attempt, shownScale)
      } catch (failure) {
        this.#attempt.failure = failure
      }
    }
    if (this.#attempt.failure) throw this.#attempt.failure
  }

  /** Has the next `update` paint the drawing again. */
  invalidate(): void {
    this.#attempt = undefined
  }

  /** Frees the texture on the GPU. It is uploaded again if it is drawn again. */
  dispose(): void {
    this.uniforms.rmField.value?.dispose()
  }

  #make(attempt: Attempt, shownScale: ShownScale): void {
    const { drawing } = attempt
    const reader = new CoverageReader(drawing, this.#path)
    let coverage = reader.read(attempt.scale)
    const part = coverage && partToZoom(drawing, coverage, attempt.scale, shownScale)
    if (part) {
      Object.assign(attempt, { part, scale: scaleFor(drawing, part, shownScale) })
      coverage = reader.read(attempt.scale, part)
    }
    const { scale } = attempt
    const empty = { data: Uint16Array.of(toHalf(FARTHEST)), width: 1, height: 1 }
    const distances = coverage ? distancesOf(coverage) : empty
    const { left, top, width, height } = coverage ?? { left: 0, top: 0, width: 1, height: 1 }
    this.dispose()
    this.drawing = drawing
    this.uniforms.rmField.value = textureOf(distances)
    this.uniforms.rmFieldPlacement.value.set(-left - width / 2, -top - height / 2, scale, 1 / scale)
    this.uniforms.rmFieldSize.value.set((width - 1) / 2, (height - 1) / 2, 1 / distances.width, 1 / distances.height)
  }
}

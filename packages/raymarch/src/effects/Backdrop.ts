// A scene's `backdrop`: an image and the text of one of the page's elements, painted pixel for pixel.
import { type Drawing, watchUrl } from '@raymarch-kit/field'
import { checkBackdrop, type Vec2 } from '@raymarch-kit/scene'
import { CanvasTexture, LinearFilter, type Texture } from 'three'
import { PageText } from './PageText.ts'

/** A canvas's size is rounded to pixels, so its shape is never quite that of its box. */
const SAME_SHAPE = 0.02

/** A texture that is painted again only when what it should show differs. It holds premultiplied sRGB. */
class Sheet {
  #texture?: CanvasTexture<OffscreenCanvas>
  #contents = ''

  show([width, height]: Vec2, contents: string, paint: Drawing['paint']): Texture {
    if (this.#texture?.image.width !== width || this.#texture.image.height !== height) this.dispose()
    const texture = (this.#texture ??= Object.assign(new CanvasTexture(new OffscreenCanvas(width, height)), {
      generateMipmaps: false,
      minFilter: LinearFilter,
      premultiplyAlpha: true,
    }))
    if (contents === this.#contents) return texture
    this.#contents = contents
    const context = texture.image.getContext('2d')!
    context.reset()
    paint(context)
    return Object.assign(texture, { needsUpdate: true })
  }

  dispose(): void {
    this.#texture?.dispose()
    this.#texture = undefined
    this.#contents = ''
  }
}

export class Backdrop {
  isLoading = false

  readonly #text: PageText
  readonly #sheets = { part: new Sheet(), whole: new Sheet() }
  #url?: string
  #watch?: () => Drawing | undefined
  #image?: Drawing
  #imageRevision = 0
  /** The size of the part that it last painted, if that was all of it. */
  #partSize?: string

  constructor(wake: () => void) {
    this.#text = new PageText(wake)
  }

  /** Rises whenever it looks different. */
  get revision(): number {
    return this.#imageRevision + this.#text.revision
  }

  /** `element` is the canvas's place in the page. An old image stays until a new one has loaded. */
  update(input: unknown, element: HTMLElement): void {
    const { image: url, text } = checkBackdrop(input)
    if (url !== this.#url) this.#watch = url ? watchUrl(url, 'backdrop.image') : undefined
    this.#url = url
    this.isLoading = false
    try {
      const image = this.#watch?.()
      this.isLoading = Boolean(this.#watch && !image)
      if (this.isLoading || image === this.#image) return
      this.#image = image
      this.#imageRevision++
    } finally {
      this.#text.follow(text, element)
    }
  }

  /** The canvas now shows the text, so the page need not. */
  noteDrawn(): void {
    this.#text.noteDrawn()
  }

  /** `size` pixels of it, from `origin` in a view of `whole` pixels. They count from the bottom left. */
  part(size: Vec2, origin: Vec2, whole: Vec2): Texture {
    this.#partSize = String(size) === String(whole) && !origin.some(Boolean) ? String(size) : undefined
    return this.#sheets.part.show(size, String([this.revision, origin, whole]), (context) => {
      context.translate(-origin[0], origin[1] + size[1] - whole[1])
      this.#paint(context, whole)
    })
  }

  whole(size: Vec2): Texture {
    if (this.#partSize === String(size)) return this.part(size, [0, 0], size)
    return this.#sheets.whole.show(size, String(this.revision), (context) => this.#paint(context, size))
  }

  dispose(): void {
    this.#text.dispose()
    for (const sheet of Object.values(this.#sheets)) sheet.dispose()
  }

  #paint(context: OffscreenCanvasRenderingContext2D, [width, height]: Vec2): void {
    const centred = (drawing: Drawing, across: number, down: number): void => {
      context.save()
      context.transform(across, 0, 0, down, (width - across * drawing.width) / 2, (height - down * drawing.height) / 2)
      context.imageSmoothingQuality = down < 1 ? 'high' : 'low'
      drawing.paint(context)
      context.restore()
    }
    const [image, text] = [this.#image, this.#text.drawing]
    if (image) {
      const cover = Math.max(width / image.width, height / image.height)
      centred(image, cover, cover)
    }
    if (text) {
      // In an export of another shape the text keeps its place among the shapes, whose size follows the height.
      const [across, down] = [width / text.width, height / text.height]
      centred(text, Math.abs(across / down - 1) < SAME_SHAPE ? across : down, down)
    }
  }
}

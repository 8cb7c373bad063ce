// Images and canvases → drawings.
import { unexpected, type ValueError } from '@raymarch-kit/scene'
import { type Drawing, type Size, type Watch, watchChanges, watchPromise } from './drawing.ts'
import { fetchFile, loadFailure, WEB_PAGE } from './fetch-file.ts'
import { createContext, readPixels } from './pixels.ts'
import { loadSvg } from './svg.ts'

export type Bitmap = HTMLCanvasElement | OffscreenCanvas | ImageBitmap

/** Primes, so that a bitmap's pixels don't line up with the sample's. */
const SAMPLE_SIZE = [97, 89] as const

function drawingOf(image: CanvasImageSource, { width, height }: Size, traits: Partial<Drawing>): Drawing {
  const paint: Drawing['paint'] = (context) => {
    if (width * height > 0) context.drawImage(image, 0, 0, width, height)
  }
  return { ...traits, width: width || 1, height: height || 1, paint }
}

export function watchBitmap(bitmap: Bitmap): Watch {
  return watchChanges(
    () => `${bitmap.width} ${bitmap.height}`,
    () => drawingOf(bitmap, bitmap, { bitmap: true, picture: 'canvas' }),
  )
}

/** Gives nothing if the image is broken, taints a canvas, or is too plain to tell its format by. */
function readImage(image: HTMLImageElement): Drawing | undefined {
  const { naturalWidth: width, naturalHeight: height } = image
  if (width === 0) return undefined
  const [smooth, blocky] = [true, false].map((imageSmoothingEnabled) => {
    const context = Object.assign(createContext(...SAMPLE_SIZE), { imageSmoothingEnabled })
    context.imageSmoothingQuality = 'high'
    context.drawImage(image, 0, 0, ...SAMPLE_SIZE)
    return readPixels(context)?.data
  })
  if (!smooth || !blocky || smooth.every((byte, at) => byte === smooth[at % 4])) return undefined
  // Neither an image element nor its URL tells its format, but smoothing changes only a bitmap.
  const bitmap = smooth.some((byte, at) => byte !== blocky[at])
  return drawingOf(image, { width, height }, { bitmap, picture: 'file' })
}

/** Fetches a file that `readImage` couldn't read, either to read it another way or to learn what is wrong. */
async function fetchImage(url: string, path: string): Promise<Drawing> {
  const failure = (cause: string): ValueError => loadFailure('image', url, path, cause)
  const file = await fetchFile(url, failure)
  const bitmap = await createImageBitmap(file).catch(() => undefined)
  if (bitmap) return drawingOf(bitmap, bitmap, { bitmap: true, picture: 'file' })
  const text = await file.text()
  // A page can hold an `<svg>` too.
  if (WEB_PAGE.start.test(text)) throw failure(WEB_PAGE.cause)
  if (!/<(\w+:)?svg\b/.test(text)) throw failure('It is in no image format that this browser reads')
  return loadSvg(text, path)
}

export function watchImage(image: HTMLImageElement, path: string): Watch {
  let fetched: Watch | undefined
  const loaded = watchChanges(
    () => `${image.complete} ${image.currentSrc}`,
    () => {
      const url = image.complete && (image.currentSrc || image.src)
      const drawing = url ? readImage(image) : undefined
      fetched = url && !drawing ? watchPromise(fetchImage(url, path)) : undefined
      return drawing
    },
  )
  return () => loaded() ?? fetched?.()
}

export function watchUrl(url: string, path: string): Watch {
  if (typeof url !== 'string' || !url.trim()) throw unexpected(`${path}.url`, 'the URL of an image', url)
  return watchImage(Object.assign(new Image(), { crossOrigin: 'anonymous', src: url }), path)
}

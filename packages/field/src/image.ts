// Images and canvases → drawings.
import { unexpected, ValueError } from '@raymarch-kit/scene'
import { type Drawing, type Size, type Watch, watchChanges, watchPromise } from './drawing.ts'
import { createContext, readPixels } from './pixels.ts'
import { loadSvg } from './svg.ts'

export type Bitmap = HTMLCanvasElement | OffscreenCanvas | ImageBitmap

const LONGEST_QUOTED_URL = 200
/** Primes, so that a bitmap's pixels don't line up with the sample's. */
const SAMPLE_SIZE = [97, 89] as const
/** An app's HTML, which a server may send for a missing file, can hold an `<svg>` too. */
const HTML_START = /^\s*<(!doctype html|html)/i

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

/** Only a server that answers, and won't let its answer be read, is a matter of CORS. */
async function whyUnreachable(url: string): Promise<string> {
  const answer = await fetch(url, { mode: 'no-cors', method: 'HEAD' }).catch(() => undefined)
  return answer?.type === 'opaque'
    ? 'It comes from another origin, which sends no CORS headers that allow this one'
    : "Its server can't be reached, its URL is wrong, or the page's Content-Security-Policy blocks it"
}

/** Fetches a file that `readImage` couldn't read, either to read it another way or to learn what is wrong. */
async function fetchImage(url: string, path: string): Promise<Drawing> {
  const failure = (cause: string): ValueError =>
    new ValueError(path, `the image ${url.slice(0, LONGEST_QUOTED_URL)} failed to load. ${cause}`)
  const response = await fetch(url).catch(() => undefined)
  if (!response) throw failure(await whyUnreachable(url))
  if (!response.ok) throw failure(`Its server answered ${response.status}`)
  const file = await response.blob()
  const bitmap = await createImageBitmap(file).catch(() => undefined)
  if (bitmap) return drawingOf(bitmap, bitmap, { bitmap: true, picture: 'file' })
  const text = await file.text()
  if (HTML_START.test(text)) throw failure('Its server sent a web page, as many do for a file that is missing')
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

import { unexpected, ValueError } from '@raymarch-kit/scene'
import { type Drawing, type Watch, watchChanges } from './drawing.ts'

export type Bitmap = HTMLCanvasElement | OffscreenCanvas | ImageBitmap

type Size = readonly [width: number, height: number]

const LONGEST_QUOTED_URL = 200
const SVG_URL = /^data:image\/svg|\.svgz?($|[?#])/i

function drawingOf(image: CanvasImageSource, [width, height]: Size, bitmap: boolean): Drawing {
  const paint: Drawing['paint'] = (context) => {
    if (width * height > 0) context.drawImage(image, 0, 0, width, height)
  }
  return { width: width || 1, height: height || 1, bitmap, paint }
}

export function watchBitmap(bitmap: Bitmap): Watch {
  return watchChanges(
    () => `${bitmap.width} ${bitmap.height}`,
    () => drawingOf(bitmap, [bitmap.width, bitmap.height], true),
  )
}

/** Without a `size`, the drawing is as large as the image. */
export function watchImage(image: HTMLImageElement, path: string, size?: Size): Watch {
  const draw: Watch = () => {
    const url = image.currentSrc || image.src
    if (!image.complete || !url) return undefined
    const { naturalWidth, naturalHeight } = image
    if (naturalWidth > 0) return drawingOf(image, size ?? [naturalWidth, naturalHeight], !SVG_URL.test(url))
    const causes = 'It is missing, is not an image, or comes from another origin without CORS headers'
    throw new ValueError(path, `the image ${url.slice(0, LONGEST_QUOTED_URL)} failed to load. ${causes}`)
  }
  return watchChanges(() => `${image.complete} ${image.currentSrc}`, draw)
}

export function watchUrl(url: string, path: string, size?: Size): Watch {
  if (typeof url !== 'string' || !url.trim()) throw unexpected(`${path}.url`, 'the URL of an image', url)
  return watchImage(Object.assign(new Image(), { crossOrigin: 'anonymous', src: url }), path, size)
}

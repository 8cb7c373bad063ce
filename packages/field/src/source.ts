import { unexpected } from '@raymarch-kit/scene'
import { type Drawing, type Watch, watchPromise } from './drawing.ts'
import { type Bitmap, watchBitmap, watchImage, watchUrl } from './image.ts'
import { loadSvg } from './svg.ts'
import { type TextSource, watchText } from './text.ts'

/** Text, a picture of a logo, or a drawing. A string or a number is always text. */
export type ShapeSource =
  string | number | TextSource | { url: string } | { svg: string } | HTMLImageElement | Bitmap | Drawing

const KINDS = 'text, a canvas, an image, { text }, { url }, { svg } or { width, height, paint }'

/** Checks `source` and starts to load it. `path` is its name in errors. */
export function watchSource(source: ShapeSource, path: string): Watch {
  if (typeof source === 'string' || typeof source === 'number') return watchText({ text: source }, path)
  if (typeof source !== 'object' || !source) throw unexpected(path, KINDS, source)
  if ('naturalWidth' in source) return watchImage(source, path)
  if ('getContext' in source || 'close' in source) return watchBitmap(source)
  if ('text' in source) return watchText(source, path)
  if ('url' in source) return watchUrl(source.url, path)
  if ('svg' in source) return watchPromise(loadSvg(source.svg, path))
  if (typeof source.paint !== 'function') throw unexpected(path, KINDS, source)
  for (const side of ['width', 'height'] as const) {
    if (!Number.isFinite(source[side]) || source[side] <= 0) {
      throw unexpected(`${path}.${side}`, 'a number above 0', source[side])
    }
  }
  return () => source
}

const isPlain = (value: unknown): value is Record<string, unknown> => value?.constructor === Object

/** Whether two sources say the same, as the object literals of two React renders do. */
export function sameSource(a: ShapeSource | undefined, b: ShapeSource): boolean {
  if (!isPlain(a) || !isPlain(b)) return a === b && a !== undefined
  return Object.keys({ ...a, ...b }).every((key) => Object.is(Reflect.get(a, key), Reflect.get(b, key)))
}

import { asObject, rejectUnknownFields, unexpected } from '@raymarch-kit/scene'
import { type Drawing, type Watch, watchChanges } from './drawing.ts'

export interface TextSource {
  /** A line break starts a new line. */
  text: string | number
  /** A CSS `font`, such as `'700 160px Inter, sans-serif'`. */
  font?: string
  align?: 'left' | 'center' | 'right'
  /** In ems. */
  lineHeight?: number
  /** The space around the text, in ems. */
  padding?: number
}

type CheckedText = Required<TextSource> & { text: string }

const LONGEST_TEXT = 10_000
const ALIGNMENTS = { left: 0, center: 0.5, right: 1 }
const DEFAULTS = { font: '700 160px system-ui, sans-serif', align: 'center', lineHeight: 1.15, padding: 1 } as const
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** An offscreen canvas has no page to measure by: there `1rem` is 10 pixels, and `1vw` is nothing. */
function inPixels(font: string): string {
  const probe = document.documentElement.appendChild(document.createElement('i'))
  probe.style.font = font
  const computed = getComputedStyle(probe).font
  probe.remove()
  return computed || font
}

function checked(source: TextSource, path: string): CheckedText {
  rejectUnknownFields(asObject(source, path), path, [], ['text', ...Object.keys(DEFAULTS)])
  const text = Number.isFinite(source.text) ? String(source.text) : source.text
  const { font = DEFAULTS.font, align = DEFAULTS.align } = source
  const { lineHeight = DEFAULTS.lineHeight, padding = DEFAULTS.padding } = source
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) {
    throw unexpected(`${path}.text`, `text of at most ${LONGEST_TEXT} characters`, text)
  }
  if (!CSS.supports('font', font) || !/\d/.test(font) || font.includes('var(')) {
    throw unexpected(`${path}.font`, `a CSS font with a size and no var(), such as "${DEFAULTS.font}"`, font)
  }
  if (!Object.hasOwn(ALIGNMENTS, align)) throw unexpected(`${path}.align`, 'left, center or right', align)
  for (const [name, ems] of Object.entries({ lineHeight, padding })) {
    if (!Number.isFinite(ems) || ems < 0) throw unexpected(`${path}.${name}`, 'a number of 0 or more', ems)
  }
  return { text, font: inPixels(font), align, lineHeight, padding }
}

function setFont(context: OffscreenCanvasRenderingContext2D, font: string): void {
  context.font = font
  // Hinted glyphs would change shape and place with the scale at which they are painted.
  context.textRendering = 'geometricPrecision'
}

/** Centres the ink of the lines in a box with padding all round. */
function layOut(source: CheckedText, lines: string[], sizes: TextMetrics[], em: number): Drawing {
  const starts = sizes.map(({ width }) => -width * ALIGNMENTS[source.align])
  const baselines = lines.map((_, index) => index * source.lineHeight * em)
  const left = Math.min(...sizes.map((size, index) => starts[index] - size.actualBoundingBoxLeft))
  const right = Math.max(...sizes.map((size, index) => starts[index] + size.actualBoundingBoxRight))
  const top = Math.min(...sizes.map((size, index) => baselines[index] - size.actualBoundingBoxAscent))
  const bottom = Math.max(...sizes.map((size, index) => baselines[index] + size.actualBoundingBoxDescent))
  const padding = source.padding * em
  return {
    width: Math.max(1, Math.ceil(right - left + 2 * padding)),
    height: Math.max(1, Math.ceil(bottom - top + 2 * padding)),
    paint(context) {
      setFont(context, source.font)
      context.textAlign = 'left'
      for (const [index, line] of lines.entries()) {
        context.direction = STARTS_RIGHT_TO_LEFT.test(line) ? 'rtl' : 'ltr'
        context.fillText(line, padding - left + starts[index], padding - top + baselines[index])
      }
    },
  }
}

/** The text in whatever font there is now. A web font that arrives later shows in the measurements. */
export function watchText(given: TextSource, path: string): Watch {
  const source = checked(given, path)
  // As on a page, spaces at the end of a line don't move it.
  const lines = source.text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
  const measurer = new OffscreenCanvas(1, 1).getContext('2d')!
  const measure = (): TextMetrics[] => {
    setFont(measurer, source.font)
    return lines.map((line) => measurer.measureText(line))
  }
  const describe = (size: TextMetrics): string =>
    [size.width, size.actualBoundingBoxLeft, size.actualBoundingBoxRight, size.actualBoundingBoxAscent].join()
  // A font that fails leaves its fallback showing, as it does on the page.
  document.fonts.load(source.font, source.text).catch(() => {})
  return watchChanges(
    () => measure().map(describe).join(),
    () => layOut(source, lines, measure(), Number(/([\d.]+)px/.exec(measurer.font)?.[1])),
  )
}

import type { Drawing } from 'raymarch-kit/three'

/** The size of the lessons' pictures, in source pixels. */
export const WIDTH = 800
export const HEIGHT = 500

const LARGEST_FONT = 190
const fontOf = (size: number): string => `700 ${size}px system-ui, sans-serif`

/** The width of the text's longest line, for a font size of 1. */
export function widthInEms(text: string): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!
  context.font = fontOf(100)
  return Math.max(...text.split('\n').map((line) => context.measureText(line).width)) / 100
}

/** One line of text in the middle of the picture, as large as fits. */
export function wordOf(text: string): Drawing {
  const font = fontOf(Math.min(LARGEST_FONT, (0.9 * WIDTH) / widthInEms(text)))
  const paint: Drawing['paint'] = (context) => {
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' })
    context.fillText(text, WIDTH / 2, HEIGHT / 2)
  }
  return { width: WIDTH, height: HEIGHT, paint }
}

// Drawing → pixels.
import { ValueError } from '@raymarch-kit/scene'
import type { Box, Drawing } from './drawing.ts'

const TEST_PIXEL = [40, 120, 200, 255]
/** Some browsers defeat fingerprinting by changing the lowest bits, which does a shape no harm. */
const HARMLESS_NOISE = 8

export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
}

/** Gives nothing if an image has tainted the canvas. */
export function readPixels(context: OffscreenCanvasRenderingContext2D): ImageData | undefined {
  try {
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  } catch (error) {
    if ((error as Error).name === 'SecurityError') return undefined
    throw error
  }
}

function canReadCanvases(): boolean {
  const context = createContext(2, 2)
  context.fillStyle = `rgba(${TEST_PIXEL.join()})`
  context.fillRect(0, 0, 2, 2)
  return readPixels(context)?.data.every((byte, at) => Math.abs(byte - TEST_PIXEL[at % 4]) <= HARMLESS_NOISE) ?? false
}

/** Paints the part of `drawing` that lies in `texels`, at `scale` texels to a source pixel. */
export function rasterize(drawing: Drawing, scale: number, texels: Box, path: string): ImageData {
  if (!canReadCanvases()) {
    const cause = "this browser hides a canvas's pixels against fingerprinting, as Firefox's resistFingerprinting does"
    throw new ValueError(path, `text and images can't be read back, because ${cause}. Allow this site to read canvases`)
  }
  const context = createContext(texels.width, texels.height)
  context.imageSmoothingQuality = scale < 1 ? 'high' : 'low'
  context.setTransform(scale, 0, 0, scale, -texels.left, -texels.top)
  drawing.paint(context)
  const pixels = readPixels(context)
  if (pixels) return pixels
  const causes = 'an image from another origin, which needs CORS headers and crossOrigin = "anonymous"'
  throw new ValueError(
    path,
    `its pixels can't be read: it is tainted by ${causes}, or by an SVG with a <foreignObject>`,
  )
}

// An SVG path's data → a drawing.
import type { Drawing } from '@raymarch-kit/field'
import type { PathData } from '@raymarch-kit/scene'

/** A path is scaled to a drawing of about this side, whatever its units. */
const SIDE = 1000
const PADDING = 10

export interface PathDrawing {
  readonly drawing: Drawing
  readonly frame: { readonly origin: readonly number[]; readonly pixelsPerUnit: number }
}

/** With `isMirrored` it is drawn on both sides of x = 0. */
export function drawPath({ text, low, high, leftmostEnd }: PathData, isMirrored: boolean): PathDrawing {
  const radius = Math.max(-low[0], high[0])
  const [left, right] = isMirrored ? [-radius, radius] : [low[0], high[0]]
  const pixelsPerUnit = SIDE / Math.max(right - left, high[1] - low[1])
  const origin = [PADDING - left * pixelsPerUnit, PADDING - low[1] * pixelsPerUnit]
  const paint: Drawing['paint'] = (context) => {
    const outline = new Path2D(text)
    context.transform(pixelsPerUnit, 0, 0, pixelsPerUnit, origin[0], origin[1])
    context.fill(outline)
    if (!isMirrored) return
    // Halves that meet in a pixel have to add up, or their seam would dent the poles.
    if (leftmostEnd * pixelsPerUnit > -1) context.globalCompositeOperation = 'lighter'
    context.scale(-1, 1)
    context.fill(outline)
  }
  const [width, height] = [right - left, high[1] - low[1]].map((side) => side * pixelsPerUnit + 2 * PADDING)
  return { drawing: { width, height, paint }, frame: { origin, pixelsPerUnit } }
}

/** Left, bottom, right and top. */
export type Rect = [number, number, number, number]

/** Each costs a draw call in every pass. */
const MOST_RECTS = 6

const area = ([left, bottom, right, top]: Rect): number => Math.max(0, right - left) * Math.max(0, top - bottom)

const around = (a: Rect, b: Rect): Rect => a.map((side, at) => (at < 2 ? Math.min : Math.max)(side, b[at])) as Rect

export const intersect = (a: Rect, b: Rect): Rect =>
  a.map((side, at) => (at < 2 ? Math.max : Math.min)(side, b[at])) as Rect

/** A few rectangles that cover all of `rects`. Two are joined where that is no more to draw than both. */
export function merge(rects: readonly Rect[]): Rect[] {
  const merged: Rect[] = []
  for (let rect of rects) {
    while (area(rect) > 0) {
      const growths = merged.map((other) => area(around(rect, other)) - area(rect) - area(other))
      const least = Math.min(...growths)
      if (least > 0 && merged.length < MOST_RECTS) {
        merged.push(rect)
        break
      }
      rect = around(rect, merged.splice(growths.indexOf(least), 1)[0])
    }
  }
  return merged
}

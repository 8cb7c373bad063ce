// Where an element's box lies on the screen, under any transforms of its ancestors, perspective included.
import type { Vec2 } from '@raymarch-kit/scene'

/** A place in the viewport, as a mouse event has it. */
export interface ClientPoint {
  readonly clientX: number
  readonly clientY: number
}

const CORNERS = ['left:0;bottom:0', 'right:0;bottom:0', 'left:0;top:0', 'right:0;top:0']

const markers = new WeakMap<Element, Element[]>()

/** A bounding box says nothing of a turn, so this puts a point at each corner of `element`, inside `parent`. */
export function markCorners(element: Element, parent: ParentNode): void {
  const points = CORNERS.map((corner) => {
    const point = parent.appendChild(element.ownerDocument.createElement('div'))
    point.style.cssText = `position:absolute;${corner}`
    return point
  })
  markers.set(element, points)
}

/** Bottom left, bottom right, top left and top right. An element with no markers is taken to be upright. */
function cornersOf(element: Element): Vec2[] {
  const marked = markers.get(element)?.map((marker) => marker.getBoundingClientRect())
  if (marked) return marked.map(({ x, y }) => [x, y])
  const { left, right, top, bottom } = element.getBoundingClientRect()
  return [bottom, top].flatMap((y) => [left, right].map((x): Vec2 => [x, y]))
}

/** Twice the signed area of a triangle. */
const area = ([ax, ay]: Vec2, [bx, by]: Vec2, [cx, cy]: Vec2): number => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

/** Where `point` is across `element`, from −1 to 1 with y up, and beyond that outside it. Nothing if it has no area. */
export function positionIn(element: Element, { clientX, clientY }: ClientPoint): Vec2 | undefined {
  const [origin, right, top, opposite] = cornersOf(element)
  const weightsOf = (at: Vec2): number[] => [area(at, right, top), area(origin, at, top), area(origin, right, at)]
  // A projection scales each barycentric coordinate by a factor of its own. The fourth corner, whose coordinates are
  // (−1, 1, 1) in the element's own plane, tells those factors.
  const factors = weightsOf(opposite)
  const [rest, across, up] = weightsOf([clientX, clientY]).map((weight, index) => weight / factors[index])
  const total = across + up - rest
  const position = [(2 * across) / total - 1, (2 * up) / total - 1] as const
  return position.every(Number.isFinite) ? position : undefined
}

/** How many times larger than its own `size` the element is shown, along the side that is stretched most. */
export function magnificationOf(element: Element, [width, height]: Vec2): number {
  const [[x, y], right, top] = cornersOf(element)
  return Math.max(Math.hypot(right[0] - x, right[1] - y) / width, Math.hypot(top[0] - x, top[1] - y) / height)
}

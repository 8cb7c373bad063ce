// One set of listeners on each window serves all that follow the pointer, since a background takes no events of its
// own, and a drag goes on outside the element where it began. They only listen: the page gets every event as before.
import type { Vec2 } from '@raymarch-kit/scene'
import { type ClientPoint, positionIn } from './corners.ts'
import { ancestorsOf, containingBlockOf, windowOf } from './tree.ts'

export type PointerListener = (event: PointerEvent) => void

const TYPES = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'pointerover',
  'pointerout',
  'click',
] as const

/** Content over a canvas that has a use of its own for the pointer. */
const CONTROLS =
  'a[href], button, input, select, textarea, label, summary, dialog, [contenteditable], [role=button], [role=link], [role=dialog]'

const listenersByWindow = new WeakMap<Window, Set<PointerListener>>()
const lastPointers = new WeakMap<Window, ClientPoint>()

/** Where the pointer last was, if it has moved since anything began to listen. */
export const lastPointerIn = (view: Window): ClientPoint | undefined => lastPointers.get(view)

function dispatch(this: Window, event: PointerEvent): void {
  const { type, clientX, clientY } = event
  if (type === 'pointermove' || type === 'pointerdown') lastPointers.set(this, { clientX, clientY })
  for (const listener of listenersByWindow.get(this)!) listener(event)
}

/** Content that stops a click keeps it from the shapes behind it, but nothing hides where the pointer is. */
const optionsFor = (type: string): AddEventListenerOptions => ({ capture: type !== 'click', passive: true })

/** Calls `listener` with every pointer event and click in the window of `element`. Returns what stops it. */
export function listenToPointer(element: Element, listener: PointerListener): () => void {
  const view: Window = windowOf(element)
  const listeners = listenersByWindow.get(view) ?? new Set()
  listenersByWindow.set(view, listeners)
  if (listeners.size === 0) for (const type of TYPES) view.addEventListener(type, dispatch, optionsFor(type))
  listeners.add(listener)
  return () => {
    listeners.delete(listener)
    if (listeners.size > 0) return
    lastPointers.delete(view)
    for (const type of TYPES) view.removeEventListener(type, dispatch, optionsFor(type))
  }
}

/** From −1 to 1 across `element` with y up, or nothing outside it. */
export function pointerOver(element: Element, point: ClientPoint): Vec2 | undefined {
  const position = positionIn(element, point)
  return position?.every((share) => Math.abs(share) <= 1) ? position : undefined
}

/** The same, but at the nearest edge when the pointer is outside. */
export function pointerNear(element: Element, point: ClientPoint): Vec2 {
  const [x, y] = (positionIn(element, point) ?? [0, 0]).map((share) => Math.min(1, Math.max(-1, share)))
  return [x, y]
}

/** The element that gets the events over `element`. For one that lets them through, that is the box that it covers. */
function receiverOf(element: HTMLElement): Element {
  if (getComputedStyle(element).pointerEvents !== 'none') return element
  const { body, documentElement } = element.ownerDocument
  const covered = containingBlockOf(element)
  return !covered || covered === body ? documentElement : covered
}

/** What the event passes through, innermost first. A listener on the window is not told what is in a closed root. */
function pathOf(event: MouseEvent, element: Element): EventTarget[] {
  const root = element.getRootNode() as ShadowRoot
  const target = root.mode === 'closed' && root.elementFromPoint(event.clientX, event.clientY)
  return target ? [target, ...ancestorsOf(target)] : event.composedPath()
}

/** Whether an event is meant for `element`, and not for a control over it. Ask while it is being dispatched. */
export function isAimedAt(
  event: MouseEvent,
  element: HTMLElement,
  receiver: EventTarget = receiverOf(element),
): boolean {
  const path = pathOf(event, element)
  const above = path.slice(0, path.indexOf(receiver))
  return path.includes(receiver) && !above.some((target) => (target as Partial<Element>).matches?.(CONTROLS))
}

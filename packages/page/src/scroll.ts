// How far an element has come through the viewport. It is measured from where things stand, and not from scroll offsets,
// because smooth-scroll libraries may move the content with a transform instead.
import { ancestorsOf, windowOf } from './tree.ts'

/**
 * The box whose way through the viewport is the element's scroll. A sticky box stands still while its parent passes,
 * so it is that parent. What is fixed has none, unless the fixed box holds a whole page that moves inside it.
 */
function trackOf(element: HTMLElement): HTMLElement | undefined {
  const oneScreen = Math.max(windowOf(element).innerHeight, element.offsetHeight) + 1
  const boxes = [element, ...ancestorsOf(element)]
  let track = element
  for (const [index, box] of boxes.entries()) {
    const { position } = getComputedStyle(box)
    if (position === 'sticky') track = boxes[index + 1] ?? box
    if (position !== 'fixed') continue
    const holdsPage = boxes.slice(0, index + 1).some(({ scrollHeight }) => scrollHeight > oneScreen)
    return holdsPage ? track : undefined
  }
  return track
}

/** Where its top would be with nothing scrolled or transformed. */
function restingTopOf(element: HTMLElement): number {
  const parent = element.offsetParent as HTMLElement | null
  return element.offsetTop + (parent ? parent.clientTop + restingTopOf(parent) : 0)
}

/** Offsets are whole pixels, so anything under one pixel of travel is their rounding. */
const share = (done: number, left: number): number => (done >= 1 ? done / (done + Math.max(0, left)) : 0)

/** From 0 to 1 as `element` passes through the viewport. One that is fixed follows the whole page instead. */
export function scrollProgress(element: HTMLElement): number {
  const { scrollY, innerHeight, document } = windowOf(element)
  const track = trackOf(element)
  if (!track && scrollY > 0) return share(scrollY, document.documentElement.scrollHeight - innerHeight - scrollY)
  const measured = track ?? element
  const { top, bottom } = measured.getBoundingClientRect()
  // From the middle, which a scale or a turn leaves in place. What is in view at the start has come only this far.
  const travelled = restingTopOf(measured) + measured.offsetHeight / 2 - (top + bottom) / 2
  return share(Math.min(travelled, innerHeight - top), bottom)
}

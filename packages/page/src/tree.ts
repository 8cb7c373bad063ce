// Finding one's way up a page whose parts may be in shadow roots, or in another window than the script's.

export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window

/** The element that `element` is laid out inside, through a slot or a shadow root. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host

/** The elements that `element` is laid out inside, innermost first, through slots and shadow roots. */
export function ancestorsOf(element: Element): HTMLElement[] {
  const parent = parentOf(element)
  return parent ? [parent as HTMLElement, ...ancestorsOf(parent)] : []
}

/** The ancestor that an absolutely positioned `element` covers. One that is fixed or hidden has none. */
export function containingBlockOf(element: HTMLElement): HTMLElement | undefined {
  const { offsetParent } = element
  if (!offsetParent) return undefined
  // `offsetParent` passes over whatever is in the shadow root that the element is slotted into.
  return ancestorsOf(element).find((box) => box === offsetParent || getComputedStyle(box).position !== 'static')
}

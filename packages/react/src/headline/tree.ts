// An element's styles and relatives, in whichever window and shadow tree it is.

export const styleOf = (element: Element, pseudo?: string): CSSStyleDeclaration =>
  element.ownerDocument.defaultView!.getComputedStyle(element, pseudo)

/** `element` and what it is laid out in, from the inside out, through slots and shadow roots. */
export function withAncestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host
  return parent ? [element, ...withAncestors(parent)] : [element]
}

export const withDescendants = (element: Element): Element[] => [element, ...element.querySelectorAll('*')]

// An element's styles and relatives, in whichever window and shadow tree it is.
import { ancestorsOf, windowOf } from '@raymarch-kit/page'

export const styleOf = (element: Element, pseudo?: string): CSSStyleDeclaration =>
  windowOf(element).getComputedStyle(element, pseudo)

export const withAncestors = (element: Element): Element[] => [element, ...ancestorsOf(element)]

export const withDescendants = (element: Element): Element[] => [element, ...element.querySelectorAll('*')]

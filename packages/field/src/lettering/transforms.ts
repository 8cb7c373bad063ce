// A browser gives only the upright box around transformed text, so text is measured with its transforms switched off.
import { styleOf, withAncestors } from './tree.ts'

/** `scale(1)`, unlike `none`, keeps an element the containing block of what is positioned in it. */
const UNTRANSFORMED = { transform: 'scale(1)', rotate: 'none', scale: 'none', offsetRotate: '0deg' }

/** The `rotate` and `scale` properties, then `transform`, as one list of functions. */
function functionsOf({ rotate, scale, transform }: CSSStyleDeclaration): string {
  const functions: string[] = []
  if (rotate !== 'none') {
    const parts = rotate.split(' ')
    functions.push(parts.length === 4 ? `rotate3d(${parts.join()})` : `rotate${parts.at(-2) ?? ''}(${parts.at(-1)})`)
  }
  if (scale !== 'none') {
    const [x, y = x, z = 1] = scale.split(' ')
    functions.push(z === 1 ? `scale(${x},${y})` : `scale3d(${x},${y},${z})`)
  }
  if (transform !== 'none') functions.push(transform)
  return functions.join(' ')
}

/** An element's transform about its origin, unless it only moves the element, which does measuring no harm. */
function distortionOf(element: Element): DOMMatrix | undefined {
  const style = styleOf(element)
  if (style.display === 'inline' || element.getClientRects().length === 0) return undefined
  const matrix = new DOMMatrix(functionsOf(style))
  const isMove = matrix.is2D && matrix.a === 1 && matrix.b === 0 && matrix.c === 0 && matrix.d === 1
  return isMove && style.offsetPath === 'none' ? undefined : matrix
}

/**
 * Calls `measure` while none of `elements` is scaled, rotated or skewed, and gives it the transforms that are off.
 * An animation overrides them, since that starts no transition and edits no attribute. Nothing is painted meanwhile.
 */
export function withoutTransforms<Result>(
  elements: readonly Element[],
  measure: (transforms: ReadonlyMap<Element, DOMMatrix>) => Result,
): Result {
  const transforms = new Map<Element, DOMMatrix>()
  for (const element of elements) {
    const matrix = distortionOf(element)
    if (matrix) transforms.set(element, matrix)
  }
  // An enlarged element makes room to scroll, and taking that away would move the page.
  const scrollers = new Set([...transforms.keys()].flatMap(withAncestors))
  const scrolls = [...scrollers].map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
  const overrides = [...transforms.keys()].map((element) => element.animate(UNTRANSFORMED, { fill: 'both' }))
  try {
    return measure(transforms)
  } finally {
    for (const override of overrides) override.cancel()
    for (const { element, left, top } of scrolls) {
      if (element.scrollLeft !== left || element.scrollTop !== top) element.scrollTo({ left, top, behavior: 'instant' })
    }
  }
}

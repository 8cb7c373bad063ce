// Where the browser has put an element's text, so that a canvas can paint the same.

/** A piece of text on one line, in one font. Lengths are CSS pixels from the container's top left. */
export interface Run {
  text: string
  font: string
  letterSpacing: string
  direction: CanvasDirection
  left: number
  top: number
  width: number
  height: number
}

interface Piece {
  text: string
  start: number
}

const WORD_START = /(?<![\p{L}\p{M}\p{N}'’])\p{L}/gu

/** `before` is the character in front of the piece, which tells whether it starts a word. */
function transformed(text: string, before: string, { textTransform }: CSSStyleDeclaration): string {
  if (textTransform === 'uppercase') return text.toUpperCase()
  if (textTransform === 'lowercase') return text.toLowerCase()
  if (textTransform !== 'capitalize') return text
  return (before + text).replace(WORD_START, (letter, at) => (at > 0 ? letter.toUpperCase() : letter)).slice(1)
}

/** Hidden text has boxes too: that which is yet to be typed out, and that which is cut down for screen readers alone. */
function isShown(holder: HTMLElement, element: HTMLElement): boolean {
  const { visibility, overflow } = getComputedStyle(holder)
  const isHidden = visibility !== 'visible' && getComputedStyle(element).visibility === 'visible'
  return !isHidden && (overflow === 'visible' || holder.offsetWidth > 1)
}

/** The boxes of a piece. One that wraps or changes direction is cut into words, and those into characters. */
function boxesOf(node: Node, piece: Piece, finer: readonly ('word' | 'grapheme')[]): [Piece, DOMRect][] {
  const range = new Range()
  range.setStart(node, piece.start)
  range.setEnd(node, piece.start + piece.text.length)
  const boxes = [...range.getClientRects()].filter((box) => box.width > 0)
  if (boxes.length <= 1 || finer.length === 0) return boxes.slice(-1).map((box) => [piece, box])
  return [...new Intl.Segmenter(undefined, { granularity: finer[0] }).segment(piece.text)].flatMap(
    ({ segment, index }) => boxesOf(node, { text: segment, start: piece.start + index }, finer.slice(1)),
  )
}

export function runsOf(element: HTMLElement, container: HTMLElement): Run[] {
  const outer = container.getBoundingClientRect()
  // A transform, such as an entrance animation's, scales every box alike. Offset sizes are whole numbers.
  const zoom = Math.abs(outer.width - container.offsetWidth) > 1 ? outer.width / container.offsetWidth : 1
  const runs: Run[] = []
  let previous = ' '
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!isShown(node.parentElement!, element)) continue
    const style = getComputedStyle(node.parentElement!)
    const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : ''
    for (const { 0: word, index } of node.nodeValue!.matchAll(/\S+/g)) {
      for (const [{ text, start }, box] of boxesOf(node, { text: word, start: index }, ['word', 'grapheme'])) {
        runs.push({
          text: transformed(text, node.nodeValue![start - 1] ?? previous, style),
          font: [style.fontStyle, caps, style.fontWeight, style.fontSize, style.fontFamily].join(' '),
          letterSpacing: style.letterSpacing === 'normal' ? '0px' : style.letterSpacing,
          direction: style.direction as CanvasDirection,
          left: (box.left - outer.left) / zoom - container.clientLeft,
          top: (box.top - outer.top) / zoom - container.clientTop,
          width: box.width / zoom,
          height: box.height / zoom,
        })
      }
    }
    previous = node.nodeValue!.at(-1) ?? previous
  }
  return runs
}

export function paintRuns(context: OffscreenCanvasRenderingContext2D, runs: readonly Run[]): void {
  for (const { text, font, letterSpacing, direction, left, top, width, height } of runs) {
    context.save()
    Object.assign(context, { font, letterSpacing, direction, textAlign: 'left', textRendering: 'geometricPrecision' })
    const size = context.measureText(text)
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = size
    // Stretching to the box makes up for the font features that a canvas doesn't know.
    context.transform(width / size.width, 0, 0, 1, left, top + (height * ascent) / (ascent + descent))
    context.fillText(text, 0, 0)
    context.restore()
  }
}

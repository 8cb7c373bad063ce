// The characters that a text node shows, and where each is on the screen.

export interface Character {
  /** After `text-transform`. */
  text: string
  /** A space has none, and nor has a character with no width, such as a joiner. */
  box?: DOMRect
}

const INSIDE_WORD = /[\p{L}\p{M}\p{N}'’]$/u
const FULL_WIDTH_OFFSET = 0xfee0

function transformed(text: string, before: string, transform: string, language: string | undefined): string {
  if (transform.includes('full-width')) {
    text = text.replace(/[!-~]/, (letter) => String.fromCharCode(letter.charCodeAt(0) + FULL_WIDTH_OFFSET))
  }
  if (transform.includes('lowercase')) return text.toLocaleLowerCase(language)
  const isCapital = transform.includes('uppercase') || (transform.includes('capitalize') && !INSIDE_WORD.test(before))
  return isCapital ? text.toLocaleUpperCase(language) : text
}

export function unionOf(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)]
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top)
}

/** Beside a hyphen that the browser added, a character gets its box too: on its own line, or on the line before. */
function boxOf(range: Range, isVertical: boolean): DOMRect | undefined {
  const boxes = [...range.getClientRects()].filter(({ width, height }) => width * height > 0)
  const across = isVertical ? 'x' : 'y'
  const onLastLine = boxes.filter((box) => Math.abs(box[across] - boxes.at(-1)![across]) < 1)
  return onLastLine.length > 0 ? onLastLine.reduce(unionOf) : undefined
}

/** `before` is the text in front of the node, which tells whether the node starts a word. */
export function charactersOf(node: Text, before: string, style: CSSStyleDeclaration, lang: string): Character[] {
  const language = /^[a-z]{2,3}(?![a-z])/i.exec(lang)?.[0]
  const isVertical = style.writingMode !== 'horizontal-tb'
  const range = node.ownerDocument.createRange()
  return Array.from(new Intl.Segmenter().segment(node.data), ({ segment, index }) => {
    range.setStart(node, index)
    range.setEnd(node, index + segment.length)
    const text = transformed(segment, node.data[index - 1] ?? before, style.textTransform, language)
    return { text, box: segment.trim() ? boxOf(range, isVertical) : undefined }
  })
}

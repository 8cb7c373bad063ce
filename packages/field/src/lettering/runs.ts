// Where the browser has put an element's text, so that a canvas can paint the same.
import { charactersOf, unionOf } from './characters.ts'
import { type Font, fontOf, withSetting } from './font.ts'
import { withoutTransforms } from './transforms.ts'
import { styleOf, withAncestors, withDescendants } from './tree.ts'

/** A word, or the part of one that is on one line, in one font and one direction. */
export interface Run {
  text: string
  font: Font
  lang: string
  direction: 'ltr' | 'rtl'
  /** What the browser may have added, if a line ends inside the word. */
  hyphen?: string
  /** Whether it stands upright in vertical text, in the middle of its box. */
  isUpright: boolean
  /** Whether it fills its box. A character of justified text may not. */
  fillsBox: boolean
  /** From the box's centre to the container's top left, as the six numbers of a canvas's transform. */
  matrix: number[]
  width: number
  height: number
  /** If it is to be painted as the page does, and not as a solid shape. */
  ink?: { color: string; opacity: number }
}

/** A run in the making, with its box on the screen. */
interface Piece extends Pick<Run, 'text' | 'font' | 'hyphen' | 'isUpright' | 'fillsBox'> {
  box: DOMRect
  direction?: Run['direction']
}

/** The scripts that have no spaces to justify with, and stand upright in vertical text. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/u
/** In pixels. Some browsers round the boxes of characters. */
const TOUCHING = 1.5

const centreOf = ({ x, y, width, height }: DOMRect): DOMPoint => new DOMPoint(x + width / 2, y + height / 2)

/** How far lines are turned clockwise, in degrees. */
function angleOf({ writingMode }: CSSStyleDeclaration): number {
  if (writingMode === 'horizontal-tb') return 0
  return writingMode === 'sideways-lr' ? -90 : 90
}

/** On which side `next` touches `box` along a line, if it does. */
function directionTo(box: DOMRect, next: DOMRect, angle: number): Run['direction'] | 'another line' | undefined {
  const [from, to] = [centreOf(box), centreOf(next)]
  const step = new DOMMatrix().rotate(-angle).transformPoint({ x: to.x - from.x, y: to.y - from.y })
  if (Math.abs(step.y) > TOUCHING) return 'another line'
  const lengths = angle ? box.height + next.height : box.width + next.width
  if (Math.abs(Math.abs(step.x) - lengths / 2) > TOUCHING) return undefined
  return step.x > 0 ? 'ltr' : 'rtl'
}

/** Joins the characters that touch, so that they are painted with their ligatures, kerning and Arabic forms. */
function piecesOf(node: Text, before: string, lang: string, fontAt: (box: DOMRect) => Font): Piece[] {
  const style = styleOf(node.parentElement!)
  const angle = angleOf(style)
  const isVertical = style.writingMode.startsWith('vertical')
  const orientation = isVertical ? style.textOrientation : 'sideways'
  const hyphen = /^"(.*)"$/.exec(style.hyphenateCharacter)?.[1] ?? '-'
  const spreadsLetters = style.getPropertyValue('text-justify') === 'inter-character'
  const pieces: Piece[] = []
  let last: Piece | undefined
  for (const { text, box } of charactersOf(node, before, style, lang)) {
    if (!box) {
      if (!text.trim()) last = undefined
      else if (last) last.text += text
      continue
    }
    const font = fontAt(box)
    const isUpright = orientation === 'upright' || (orientation === 'mixed' && EAST_ASIAN.test(text))
    const fillsBox = !isUpright && !spreadsLetters && !EAST_ASIAN.test(text)
    const direction = last && directionTo(last.box, box, angle)
    if (direction === 'another line') last!.hyphen = hyphen
    else if (
      last?.fillsBox &&
      fillsBox &&
      last.font === font &&
      direction &&
      direction === (last.direction ?? direction)
    ) {
      Object.assign(last, { text: last.text + text, box: unionOf(last.box, box), direction })
      continue
    }
    pieces.push((last = { text, font, box, isUpright, fillsBox }))
  }
  return pieces
}

/** Gives the font of each character of `holder` in turn, minding the `::first-letter` and `::first-line` of a block. */
function fontsOf(holder: Element): (box: DOMRect) => Font {
  const style = styleOf(holder)
  const own = fontOf(style)
  if (style.display === 'inline') return () => own
  const [letter, line] = ['::first-letter', '::first-line']
    .map((pseudo) => fontOf(styleOf(holder, pseudo)))
    .map((font) => (JSON.stringify(font) === JSON.stringify(own) ? undefined : font))
  let count = 0
  let firstLine: DOMRect | undefined
  return (box) => {
    if (count++ === 0 && letter) return letter
    firstLine ??= box
    return (directionTo(firstLine, box, angleOf(style)) !== 'another line' && line) || own
  }
}

/** Hidden text has boxes too: that which is yet to be typed out, is cut off, or is there for screen readers alone. */
function visibilityIn(holders: readonly Element[]): (box: DOMRect) => boolean {
  const styles = holders.map((holder) => styleOf(holder))
  const isHidden = styles[0].visibility !== 'visible' && styles.at(-1)!.visibility === 'visible'
  if (isHidden || styles.some(({ opacity }) => opacity === '0')) return () => false
  const clips = holders
    .filter((_, index) => styles[index].overflow !== 'visible' && styles[index].display !== 'inline')
    .map((holder) => holder.getBoundingClientRect())
  return (box) => {
    const { x, y } = centreOf(box)
    return clips.every(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom)
  }
}

/** From the screen to the container's own pixels, which `zoom` or an SVG's `viewBox` may still scale. */
function fromScreenTo(container: HTMLElement): DOMMatrix {
  const { x, y, width } = container.getBoundingClientRect()
  // Offset sizes are whole numbers.
  const scale = Math.abs(width - container.offsetWidth) > 1 ? container.offsetWidth / width : 1
  return new DOMMatrix().translate(-container.clientLeft, -container.clientTop).scale(scale).translate(-x, -y)
}

/** Text that shows its element's background, as a gradient's does, has no ink of its own. */
function inkIn(holders: readonly Element[]): Run['ink'] {
  const styles = holders.map((holder) => styleOf(holder))
  const shares = styles.map(({ opacity, backgroundClip }) => (backgroundClip === 'text' ? 0 : Number(opacity)))
  return { color: styles[0].color, opacity: shares.reduce((product, share) => product * share) }
}

function measure(
  text: HTMLElement,
  container: HTMLElement,
  transforms: ReadonlyMap<Element, DOMMatrix>,
  hasInk: boolean,
): Run[] {
  const shared = withAncestors(container)
  const toContainer = fromScreenTo(container)
  const zoomOf = (element: Element): number => element.currentCSSZoom / container.currentCSSZoom || 1
  const transformOf = (element: Element): DOMMatrix => {
    const corner = toContainer.transformPoint(element.getBoundingClientRect())
    const [x, y] = styleOf(element).transformOrigin.split(' ').map(parseFloat)
    const toOrigin = new DOMMatrix().translate(corner.x, corner.y).scale(zoomOf(element)).translate(x, y)
    return toOrigin.multiply(transforms.get(element)).multiply(toOrigin.inverse())
  }

  const runs: Run[] = []
  const fonts = new Map<Element, ReturnType<typeof fontsOf>>()
  let before = ''
  const walker = text.ownerDocument.createTreeWalker(text, NodeFilter.SHOW_TEXT)
  for (let node; (node = walker.nextNode() as Text | null);) {
    const holder = node.parentElement!
    if (holder.getClientRects().length === 0 && styleOf(holder).display !== 'contents') continue
    const ancestors = withAncestors(holder)
    const holders = ancestors.filter((element) => element === holder || !shared.includes(element))
    const lang = ancestors.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? ''
    const isVisible = visibilityIn(holders)
    const transform = holders
      .filter((element) => transforms.has(element))
      .reduce((inner, element) => transformOf(element).multiply(inner), new DOMMatrix())
    const [style, zoom] = [styleOf(holder), zoomOf(holder)]
    if (!fonts.has(holder)) fonts.set(holder, fontsOf(holder))
    for (const { box, font, direction, ...piece } of piecesOf(node, before, lang, fonts.get(holder)!)) {
      if (!isVisible(box)) continue
      const angle = piece.isUpright ? 0 : angleOf(style)
      const { x, y } = toContainer.transformPoint(centreOf(box))
      const { a, b, c, d, e, f } = transform.translate(x, y).rotate(angle).scale(zoom)
      const sides = angle ? [box.height, box.width] : [box.width, box.height]
      const [width, height] = sides.map((side) => (side * toContainer.a) / zoom)
      runs.push({
        ...piece,
        font: piece.isUpright
          ? { ...font, 'font-feature-settings': withSetting('"vert"', font['font-feature-settings']) }
          : font,
        lang,
        direction: direction ?? (style.direction as Run['direction']),
        matrix: [a, b, c, d, e, f],
        width,
        height,
        ink: hasInk ? inkIn(holders) : undefined,
      })
    }
    before = node.data || before
  }
  return runs
}

/** Transforms around both the text and the container move them alike, so they don't count. The text's others do. */
export function runsOf(text: HTMLElement, container: HTMLElement, hasInk: boolean): Run[] {
  const elements = new Set([...withAncestors(container), ...withAncestors(text), ...withDescendants(text)])
  return withoutTransforms([...elements], (transforms) => measure(text, container, transforms, hasInk))
}

// What anchors and sections' scrolls know of the page. Only scenes that have one fetch this.
import { type Page, type PageBox, type Stage, unexpected } from '@raymarch-kit/scene'
import { boxOn, pictureBox, radiusOf, type ScreenBox, Survey } from './boxes.ts'
import { listen } from './listen.ts'
import { scrollProgress } from './scroll.ts'
import { Selections } from './Selections.ts'
import { windowOf } from './tree.ts'

/** Events after which an element may start to move. */
const STIRS = [
  'scroll',
  'resize',
  'load',
  'toggle',
  'change',
  'focusin',
  'focusout',
  'pointerover',
  'pointerdown',
  'pointerup',
  'transitionrun',
  'transitionstart',
  'animationstart',
]
/** A transition moves nothing on its first frames, so the page is watched for this many after an event or a move. */
const FRAMES_TO_WATCH = 8
/** In milliseconds. No event tells of a script's `animate()`, or of a rule that it edits, so a sleeping canvas looks this often. */
const GLANCE_EVERY = 200

/** What was read on one frame. */
interface Reading {
  readonly frameCount: number
  readonly survey: Survey
  readonly canvas: ScreenBox | undefined
  /** By anchor. */
  readonly boxes: Map<unknown, PageBox | undefined>
  readonly scrolls: Map<string, number>
}

const isSamePair = (first: readonly number[], second: readonly number[]): boolean =>
  first[0] === second[0] && first[1] === second[1]

function isSameBox(first: PageBox | undefined, second: PageBox | undefined): boolean {
  if (!first || !second) return first === second
  return (
    first.radius === second.radius &&
    isSamePair(first.centre, second.centre) &&
    isSamePair(first.size, second.size) &&
    isSamePair(first.right, second.right) &&
    isSamePair(first.up, second.up)
  )
}

/** Reads the page around a canvas once a frame, and wakes the canvas when it may have changed. */
export class PageReader implements Page {
  /** The canvas, or its container. */
  readonly element: Element
  readonly #stage: Stage
  readonly #wake: () => void
  readonly #selections: Selections
  /** They stay current by themselves. */
  readonly #styles = new WeakMap<Element, CSSStyleDeclaration>()
  #reading?: Reading
  #earlier?: Reading
  #watchUntil = 0
  #glancedAt = -1
  #observer?: MutationObserver
  #stops: (() => void)[] = []

  constructor(element: Element, stage: Stage, wake: () => void) {
    this.element = element
    this.#stage = stage
    this.#wake = wake
    this.#selections = new Selections(element)
  }

  boxOf(anchor: unknown, path: string): PageBox | undefined {
    const reading = this.#read()
    if (reading.boxes.has(anchor)) return reading.boxes.get(anchor)
    const box = this.#measure(anchor, path, reading)
    reading.boxes.set(anchor, box)
    if (!isSameBox(box, this.#earlier?.boxes.get(anchor))) this.#keepWatching()
    return box
  }

  /** Where motion is unwelcome it stands still, as the canvas's own scroll does. */
  scrollOf(selector: string, path: string): number {
    const { scrolls } = this.#read()
    if (!scrolls.has(selector)) {
      const section = this.#selections.find(selector, path) as HTMLElement | undefined
      const stands = this.#stage.isStill || !section
      scrolls.set(selector, stands ? (this.#earlier?.scrolls.get(selector) ?? 0) : scrollProgress(section))
    }
    return scrolls.get(selector)!
  }

  /** Stops watching, until it is next asked something. */
  dispose(): void {
    for (const stop of this.#stops.splice(0)) stop()
    this.#selections.forget()
    this.#observer = this.#reading = this.#earlier = undefined
  }

  #read(): Reading {
    const { frameCount } = this.#stage
    if (this.#reading?.frameCount === frameCount) return this.#reading
    this.#noteEdits((this.#observer ?? this.#watch()).takeRecords())
    if (frameCount < this.#watchUntil) this.#stage.isSettling = true
    this.#earlier = this.#reading
    return (this.#reading = this.#startReading())
  }

  #startReading(): Reading {
    const [{ element }, survey] = [this, new Survey()]
    const style = this.#styleOf(element)
    const outer = survey.measure(element, style)
    const canvas = outer && pictureBox(element, style, outer)
    return { frameCount: this.#stage.frameCount, survey, canvas, boxes: new Map(), scrolls: new Map() }
  }

  #measure(anchor: unknown, path: string, { survey, canvas }: Reading): PageBox | undefined {
    const element = this.#elementOf(anchor, path)
    if (!element || !canvas) return undefined
    const style = this.#styleOf(element)
    const box = survey.measure(element, style)
    return box && boxOn(canvas, box, radiusOf(style, box.size))
  }

  #elementOf(anchor: unknown, path: string): Element | null | undefined {
    if (typeof anchor === 'string') return this.#selections.find(anchor, path)
    if (!anchor || (anchor as Element).nodeType) return anchor as Element | null
    const { current } = anchor as { current?: Element | null }
    if (current && !current.nodeType) throw unexpected(path, 'a ref to an element of the page', current)
    return current
  }

  #styleOf(element: Element): CSSStyleDeclaration {
    let style = this.#styles.get(element)
    if (!style) this.#styles.set(element, (style = getComputedStyle(element)))
    return style
  }

  #keepWatching(): void {
    this.#watchUntil = this.#stage.frameCount + FRAMES_TO_WATCH
    this.#stage.isSettling = true
  }

  readonly #stir = (): void => {
    this.#keepWatching()
    this.#wake()
  }

  /** Scripts write styles on every frame, and no selector is likely to depend on those. */
  #noteEdits(edits: MutationRecord[]): void {
    if (edits.some(({ attributeName }) => attributeName !== 'style')) this.#selections.forget()
    if (edits.length > 0) this.#stir()
  }

  #watch(): MutationObserver {
    const view = windowOf(this.element)
    const observer = (this.#observer = new view.MutationObserver((edits) => this.#noteEdits(edits)))
    const roots = [...new Set([this.element.getRootNode(), view.document])]
    for (const root of roots)
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
    const glances = view.setInterval(() => this.#glance(), GLANCE_EVERY)
    this.#stops = [
      () => observer.disconnect(),
      () => view.clearInterval(glances),
      ...[view, ...roots].map((target) => listen(target, STIRS, this.#stir, { capture: true, passive: true })),
    ]
    return observer
  }

  /** Wakes a sleeping canvas that is in view, if an anchor has moved unannounced. */
  #glance(): void {
    const { frameCount } = this.#stage
    const last = this.#reading!
    // The scene has gone on without the page.
    if (last.frameCount < frameCount - 1) return this.dispose()
    const isAsleep = this.#glancedAt === frameCount
    this.#glancedAt = frameCount
    if (!isAsleep || last.boxes.size === 0 || !isInView(this.element)) return
    const now = this.#startReading()
    if ([...last.boxes].some(([anchor, box]) => !isSameBox(box, this.#measure(anchor, 'anchor', now)))) this.#stir()
  }
}

function isInView(element: Element): boolean {
  const { innerHeight, document } = windowOf(element)
  if (document.hidden) return false
  const { top, bottom } = element.getBoundingClientRect()
  return bottom > 0 && top < innerHeight
}

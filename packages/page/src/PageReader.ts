// What anchors and sections' scrolls know of the page. Only scenes that have one fetch this.
import type { Page, PageBox, Stage } from '@raymarch-kit/scene'
import { pictureBox, Survey } from './boxes.ts'
import { listen } from './listen.ts'
import { scrollProgress } from './scroll.ts'
import { Selections } from './Selections.ts'
import { FRAMES_TO_WATCH, keepingShape, type Moment, TrackedBox } from './TrackedBox.ts'
import { windowOf } from './tree.ts'

/** Events after which any element may have another style. */
const RESTYLES = ['resize', 'load', 'toggle', 'change', 'focusin', 'focusout', 'pointerdown', 'pointerup']
/** Events after which their target's style changes from frame to frame. */
const ANIMATIONS = ['transitionrun', 'transitionstart', 'transitionend', 'animationstart', 'animationend']
/** In milliseconds. No event tells of a script's `animate()`, or of a rule that it edits, so all is read this often. */
const GLANCE_EVERY = 200

/** What was read on one frame. */
interface Reading {
  readonly frameCount: number
  /** Nothing while the canvas has no area. */
  readonly moment: Moment | undefined
  /** By anchor. */
  readonly boxes: Map<unknown, TrackedBox | undefined>
  readonly scrolls: Map<string, number>
}

/** Reads the page around a canvas once a frame, and wakes the canvas when it may have changed. */
export class PageReader implements Page {
  /** The canvas, or its container. */
  readonly element: Element
  readonly #stage: Stage
  readonly #wake: () => void
  readonly #selections: Selections
  readonly #changes = { edition: 0, draft: 0, stirredAt: new WeakMap<object, number>() }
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
    const { boxes, moment } = this.#read()
    if (boxes.has(anchor)) return boxes.get(anchor)?.box
    const element = this.#selections.elementOf(anchor, path)
    const known = this.#earlier?.boxes.get(anchor)
    const tracked = !element || !moment ? undefined : known?.element === element ? known : new TrackedBox(element)
    boxes.set(anchor, tracked)
    if (tracked?.update(moment!)) this.#keepWatching()
    return tracked?.box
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
    return (this.#reading = { frameCount, moment: this.#measureCanvas(), boxes: new Map(), scrolls: new Map() })
  }

  #measureCanvas(): Moment | undefined {
    const [{ element }, survey] = [this, new Survey()]
    const style = getComputedStyle(element)
    const outer = survey.measure(element, style, element.getBoundingClientRect())
    if (!outer) return undefined
    const canvas = keepingShape(pictureBox(element, style, outer), this.#reading?.moment?.canvas)
    return { ...this.#changes, frameCount: this.#stage.frameCount, survey, canvas }
  }

  #keepWatching(): void {
    this.#watchUntil = this.#stage.frameCount + FRAMES_TO_WATCH
    this.#stage.isSettling = true
  }

  #stir(): void {
    this.#keepWatching()
    this.#wake()
  }

  #noteEvent({ type, target }: Event): void {
    const changes = this.#changes
    if (RESTYLES.includes(type)) changes.edition++
    if (ANIMATIONS.includes(type)) changes.stirredAt.set(target!, this.#stage.frameCount)
    if (type !== 'scroll') changes.draft++
    this.#stir()
  }

  #noteEdits(edits: MutationRecord[]): void {
    if (edits.length === 0) return
    const changes = this.#changes
    for (const { target } of edits) changes.stirredAt.set(target, this.#stage.frameCount)
    changes.draft++
    // Scripts write styles on every frame, and no selector is likely to depend on those.
    if (edits.some(({ attributeName }) => attributeName !== 'style')) {
      changes.edition++
      this.#selections.forget()
    }
    this.#stir()
  }

  #watch(): MutationObserver {
    const view = windowOf(this.element)
    const observer = (this.#observer = new view.MutationObserver((edits) => this.#noteEdits(edits)))
    // Most events don't leave a shadow root.
    const root = this.element.getRootNode()
    const [roots, targets] =
      root === view.document
        ? [[root], [view]]
        : [
            [root, view.document],
            [root, view],
          ]
    for (const each of roots)
      observer.observe(each, { subtree: true, childList: true, attributes: true, characterData: true })
    const glances = view.setInterval(() => this.#glance(), GLANCE_EVERY)
    const types = ['scroll', 'pointerover', ...RESTYLES, ...ANIMATIONS]
    this.#stops = [
      () => observer.disconnect(),
      () => view.clearInterval(glances),
      ...targets.map((target) =>
        listen(target, types, (event) => this.#noteEvent(event), { capture: true, passive: true }),
      ),
    ]
    return observer
  }

  /** Has everything read afresh: on the next frame, or now for a canvas that sleeps in view. */
  #glance(): void {
    const { frameCount } = this.#stage
    const last = this.#reading!
    // The scene has gone on without the page.
    if (last.frameCount < frameCount - 1) return this.dispose()
    const isAsleep = this.#glancedAt === frameCount
    this.#glancedAt = frameCount
    this.#changes.edition++
    const moment = isAsleep && last.boxes.size > 0 && isInView(this.element) && this.#measureCanvas()
    if (!moment) return
    const hasChanged = ([anchor, tracked]: [unknown, TrackedBox | undefined]): boolean =>
      this.#selections.elementOf(anchor, 'anchor') !== tracked?.element || Boolean(tracked?.update(moment))
    if ([...last.boxes].some(hasChanged)) this.#stir()
  }
}

function isInView(element: Element): boolean {
  const { innerHeight, document } = windowOf(element)
  if (document.hidden) return false
  const { top, bottom } = element.getBoundingClientRect()
  return bottom > 0 && top < innerHeight
}

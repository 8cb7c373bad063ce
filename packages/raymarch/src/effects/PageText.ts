import { type Drawing, watchLettering } from '@raymarch-kit/field'
import { Selections, windowOf } from '@raymarch-kit/page'

/** Unlike `color`, these leave alone what the text is painted with, and its underlines, borders and icons. */
const INKS = ['-webkit-text-fill-color', '-webkit-text-stroke-color']

/** For each element whose text is transparent: who made it so, and how to undo that. */
const hidden = /* @__PURE__ */ new WeakMap<HTMLElement, { by: Set<object>; restore: () => void }>()

function hide(text: HTMLElement, by: object): void {
  if (!hidden.has(text)) {
    const { style } = text
    const before = INKS.map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const)
    for (const name of INKS) style.setProperty(name, 'transparent', 'important')
    hidden.set(text, { by: new Set(), restore: () => before.forEach((ink) => style.setProperty(...ink)) })
  }
  hidden.get(text)!.by.add(by)
}

function reveal(text: HTMLElement, by: object): void {
  const record = hidden.get(text)
  if (!record?.by.delete(by) || record.by.size > 0) return
  record.restore()
  hidden.delete(text)
}

/** An element's text as a drawing over a canvas. While the canvas shows that, the real text is transparent. */
export class PageText {
  drawing?: Drawing
  /** Rises with each new drawing. */
  revision = 0

  readonly #wake: () => void
  #canvas?: HTMLElement
  #selections?: Selections
  #text?: HTMLElement
  #isSought = false
  #isDrawn = false
  #stops: (() => void)[] = []

  constructor(wake: () => void) {
    this.#wake = wake
  }

  /** `canvas` is a canvas's container, or else the renderer's own element. */
  follow(wanted: unknown, canvas: HTMLElement): void {
    if (canvas !== this.#canvas) this.#selections = new Selections(canvas)
    const found = canvas.isConnected && wanted ? this.#selections!.elementOf(wanted, 'backdrop.text') : undefined
    const text = found?.isConnected ? (found as HTMLElement) : undefined
    const isSought = Boolean(wanted) && !text
    if (canvas === this.#canvas && text === this.#text && isSought === this.#isSought) return
    this.dispose()
    this.#canvas = canvas
    this.#text = text
    this.#isSought = isSought
    this.revision++
    if (isSought) this.#observe(canvas.ownerDocument, { childList: true, subtree: true }, this.#wake)
    if (!text) return
    this.#stops.push(watchLettering(text, (drawing) => this.#take(drawing), canvas))
    this.#observe(canvas, { attributeFilter: ['data-state'] }, () => this.#showOnce())
  }

  noteDrawn(): void {
    if (this.#isDrawn || !this.drawing) return
    this.#isDrawn = true
    this.#showOnce()
  }

  dispose(): void {
    for (const stop of this.#stops.splice(0)) stop()
    if (this.#text) reveal(this.#text, this)
    this.#text = this.drawing = undefined
    this.#isDrawn = this.#isSought = false
  }

  #take(drawing: Drawing): void {
    this.drawing = drawing
    this.revision++
    this.#wake()
  }

  #observe(node: Node, options: MutationObserverInit, listener: () => void): void {
    const observer = new (windowOf(this.#canvas!).MutationObserver)(listener)
    observer.observe(node, options)
    this.#stops.push(() => observer.disconnect())
  }

  /** Has either the page or the canvas show the text. */
  #showOnce(): void {
    const [canvas, text] = [this.#canvas!, this.#text!]
    const { state = 'ready' } = canvas.dataset
    if (!this.#isDrawn || state !== 'ready') return reveal(text, this)
    // A canvas that was still fading in would make the text blink.
    for (const layer of canvas.children)
      for (const fade of layer.getAnimations()) if ('transitionProperty' in fade) fade.finish()
    hide(text, this)
  }
}

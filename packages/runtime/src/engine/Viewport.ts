import {
  ancestorsOf,
  lastPointerIn,
  listen,
  listenToPointer,
  magnificationOf,
  pointerNear,
  REDUCED_MOTION,
  scrollProgress,
  windowOf,
} from '@raymarch-kit/page'
import type { Vec2 } from '@raymarch-kit/scene'

export interface ViewportListeners {
  /** It has come into view or left it, or has been measured for the first time. */
  onVisibility: () => void
  /** Called after layout and before paint. */
  onResize: () => void
  /** The pointer, the scroll, the zoom or the wish for reduced motion may have changed. */
  onInput: () => void
  /** The page is about to be printed, with no more frames before that. */
  onPrint: () => void
}

/** Events after which an element may stand elsewhere on the screen, or be shown at another size. */
const MOVES = ['scroll', 'resize', 'transitionend', 'animationend']

/** How a canvas stands on its page: its size, whether anyone can see it, and the pointer and scroll over it. */
export class Viewport {
  /** In CSS pixels. */
  size: Vec2 = [0, 0]
  pointer: Vec2 = [0, 0]
  scroll = 0
  /** How far pinching and CSS enlarge it. It keeps its last steady value while that changes. */
  zoom = 1
  isZooming = false
  /** False until the browser has first laid the element out. */
  isMeasured = false

  readonly #container: HTMLElement
  readonly #view: Window
  readonly #stops: (() => void)[]
  readonly #onInput: () => void
  readonly #reducedMotion: MediaQueryList
  #resolution?: { ratio: number; query: MediaQueryList }
  #isInView = false
  #lastZoom?: number

  /** `stage` covers `container`. */
  constructor(
    container: HTMLElement,
    stage: HTMLElement,
    { onVisibility, onResize, onInput, onPrint }: ViewportListeners,
  ) {
    const view = (this.#view = windowOf(container))
    this.#container = container
    this.#onInput = onInput
    this.#reducedMotion = Object.assign(view.matchMedia(REDUCED_MOTION), { onchange: onInput })

    const resizes = new view.ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height]
      onVisibility()
      onResize()
    })
    const intersections = new view.IntersectionObserver((entries) => {
      this.isMeasured = true
      this.#isInView = entries.at(-1)!.isIntersecting
      onVisibility()
    })
    // Scripts move and scale things by writing styles, and no event tells of that.
    const edits = new view.MutationObserver(onInput)
    resizes.observe(stage)
    intersections.observe(stage)
    for (const box of [container, ...ancestorsOf(container)])
      edits.observe(box, { attributeFilter: ['style', 'class'] })

    // Pinching and printing happen to the window around an iframe.
    const windows = [...new Set([view, window])]
    this.#stops = [
      () => [resizes, intersections, edits].forEach((observer) => observer.disconnect()),
      listenToPointer(container, () => this.prefersReducedMotion || onInput()),
      listen(view.document, ['visibilitychange'], onVisibility),
      listen(view, MOVES, onInput, { capture: true, passive: true }),
      ...windows.map((each) => listen(each.visualViewport, ['resize'], onInput)),
      ...windows.map((each) => listen(each, ['beforeprint'], onPrint)),
    ]
  }

  get hasArea(): boolean {
    return this.size[0] > 0 && this.size[1] > 0
  }

  get isVisible(): boolean {
    return this.#isInView && this.hasArea && this.#view.document.visibilityState !== 'hidden'
  }

  get prefersReducedMotion(): boolean {
    return this.#reducedMotion.matches
  }

  /** The device's pixels for each CSS pixel. It changes when the window goes to another screen. */
  get pixelRatio(): number {
    const ratio = this.#view.devicePixelRatio
    if (ratio !== this.#resolution?.ratio) {
      if (this.#resolution) this.#resolution.query.onchange = null
      const query = Object.assign(this.#view.matchMedia(`(resolution: ${ratio}dppx)`), { onchange: this.#onInput })
      this.#resolution = { ratio, query }
    }
    return ratio
  }

  /** Brings `pointer` and `scroll` up to date. */
  followInput(): void {
    const latest = lastPointerIn(this.#view)
    if (latest) this.pointer = pointerNear(this.#container, latest)
    this.scroll = scrollProgress(this.#container)
  }

  followZoom(): void {
    const pinch = Math.max(...[this.#view, window].map(({ visualViewport }) => visualViewport?.scale ?? 1))
    // To hundredths, since a measured box wavers.
    const zoom = Math.max(1, Math.round(100 * pinch * magnificationOf(this.#container, this.size)) / 100)
    this.isZooming = zoom !== (this.#lastZoom ?? zoom)
    if (!this.isZooming) this.zoom = zoom
    this.#lastZoom = zoom
  }

  dispose(): void {
    for (const stop of this.#stops) stop()
    for (const query of [this.#reducedMotion, this.#resolution?.query]) if (query) query.onchange = null
  }
}

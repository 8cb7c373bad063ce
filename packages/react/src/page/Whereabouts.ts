import type { Vec2 } from '@raymarch-kit/scene'
import { pointerIn, watchPointer } from './pointer.ts'
import { scrollProgress, scrollTrackOf } from './scroll.ts'

/** Where an element stands on the page: its size, whether anyone can see it, and the pointer and scroll over it. */
export class Whereabouts {
  /** In CSS pixels. */
  size: Vec2 = [0, 0]
  pointer: Vec2 = [0, 0]
  scroll = 0
  /** False until the browser has first laid the element out. */
  measured = false

  readonly #element: HTMLElement
  readonly #stops: (() => void)[]
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  #inView = false
  #track?: HTMLElement

  /** `onResize` is called after layout and before paint. */
  constructor(element: HTMLElement, onVisibility: () => void, onResize: () => void) {
    this.#element = this.#track = element
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height]
      this.#track = scrollTrackOf(element)
      onVisibility()
      onResize()
    })
    const intersections = new IntersectionObserver((entries) => {
      this.measured = true
      this.#inView = entries.at(-1)!.isIntersecting
      onVisibility()
    })
    resizes.observe(element)
    intersections.observe(element)
    document.addEventListener('visibilitychange', onVisibility)
    this.#stops = [
      watchPointer(),
      () => resizes.disconnect(),
      () => intersections.disconnect(),
      () => document.removeEventListener('visibilitychange', onVisibility),
    ]
  }

  get hasArea(): boolean {
    return this.size[0] > 0 && this.size[1] > 0
  }

  get visible(): boolean {
    return this.#inView && this.hasArea && document.visibilityState !== 'hidden'
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion.matches
  }

  /** Brings `pointer` and `scroll` up to date. */
  follow(): void {
    const box = this.#element.getBoundingClientRect()
    if (box.width === 0 || box.height === 0) return
    this.pointer = pointerIn(box)
    this.scroll = scrollProgress(this.#element, this.#track)
  }

  dispose(): void {
    for (const stop of this.#stops) stop()
  }
}

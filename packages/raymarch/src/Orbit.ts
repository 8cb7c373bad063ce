import { isAimedAt, listenToPointer } from '@raymarch-kit/page'
import { MathUtils, Spherical, type Vector3 } from 'three'

/** Short of the pole, where the view would flip. */
const NEAREST_POLE = 0.02
/** Short of the level of the target, below which a floor would get in the way. */
const LOWEST = Math.PI / 2 - 0.02
const ZOOM = { least: 0.2, most: 5, forEachWheelPixel: 0.001 }
const WHEEL_UNITS = [1, 16, 400]
/** A pinch on a trackpad arrives as a wheel with ctrl held, in far smaller steps. A real wheel's notch is cut short. */
const PINCH = { gain: 10, mostPixels: 25 }

/** Drag to orbit, wheel or pinch to zoom. It keeps an offset from the scene's camera, which may itself be moving. */
export class Orbit {
  #turn = 0
  #tilt = 0
  #zoom = 1
  readonly #pointers = new Map<number, PointerEvent>()
  readonly #listening = new AbortController()
  readonly #spherical = new Spherical()
  readonly #onMove: () => void

  constructor(element: HTMLElement, onMove: () => void) {
    this.#onMove = onMove
    const options = { signal: this.#listening.signal, passive: false }
    const { touchAction, cursor } = element.style
    Object.assign(element.style, { touchAction: 'none', cursor: 'grab' })
    // A drag goes on outside the element.
    const stopFollowing = listenToPointer(element, (event) => {
      if (event.type === 'pointermove') this.#drag(event, element)
      if (event.type === 'pointerup' || event.type === 'pointercancel') this.#pointers.delete(event.pointerId)
      if (event.type === 'pointerdown' && event.button === 0 && isAimedAt(event, element, element))
        this.#pointers.set(event.pointerId, event)
    })
    options.signal.addEventListener('abort', () => {
      Object.assign(element.style, { touchAction, cursor })
      stopFollowing()
    })

    // Or a drag would select the text around the canvas.
    element.addEventListener('mousedown', (event) => event.button === 0 && event.preventDefault(), options)
    element.addEventListener('wheel', (event) => this.#wheel(event), options)
    // Smooth-scroll libraries move the page for whatever reaches the window, prevented or not.
    for (const type of ['wheel', 'touchmove'])
      element.addEventListener(type, (event) => event.stopPropagation(), options)
  }

  /** Moves `offset`, from the target to the eye. */
  move(offset: Vector3): void {
    const spherical = this.#spherical.setFromVector3(offset)
    const { phi } = spherical
    spherical.phi = MathUtils.clamp(phi + this.#tilt, Math.min(phi, NEAREST_POLE), Math.max(phi, LOWEST))
    this.#tilt = spherical.phi - phi
    spherical.theta += this.#turn
    spherical.radius *= this.#zoom
    offset.setFromSpherical(spherical)
  }

  dispose(): void {
    this.#listening.abort()
  }

  #zoomBy(factor: number): void {
    this.#zoom = MathUtils.clamp(this.#zoom * factor, ZOOM.least, ZOOM.most)
    this.#onMove()
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault()
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode]
    const amount = event.ctrlKey ? PINCH.gain * MathUtils.clamp(pixels, -PINCH.mostPixels, PINCH.mostPixels) : pixels
    this.#zoomBy(Math.exp(amount * ZOOM.forEachWheelPixel))
  }

  #drag(event: PointerEvent, element: HTMLElement): void {
    // A menu or a dialog can swallow the release.
    if (event.buttons === 0) this.#pointers.delete(event.pointerId)
    const before = this.#pointers.get(event.pointerId)
    if (!before) return
    this.#pointers.set(event.pointerId, event)
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event)
    if (other) {
      const spread = ({ clientX, clientY }: PointerEvent): number =>
        Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1
      return this.#zoomBy(spread(before) / spread(event))
    }
    const radians = Math.PI / (element.clientHeight || 1)
    this.#turn -= radians * (event.clientX - before.clientX)
    this.#tilt -= radians * (event.clientY - before.clientY)
    this.#onMove()
  }
}

// The mouse and the keyboard, as the site reports them. It only listens, so the page gets every event as before.
import { DataTexture, RedFormat, Vector2, Vector4 } from 'three'

const KEYS = 256
const [HELD, PRESSED, TOGGLED] = [0, KEYS, 2 * KEYS]
const ON = 255

export class Controls {
  readonly #keys = new Uint8Array(3 * KEYS)
  /** A column for each key code, and a row each for held, just pressed and toggled. */
  readonly keyboard = new DataTexture(this.#keys, KEYS, 3, RedFormat)

  // From 0 to 1, so that they outlast a change of size.
  readonly #position = new Vector2()
  readonly #click = new Vector2()
  #pointerDown?: number
  #clicked = false
  #pulses: 'none' | 'waiting' | 'drawn' = 'none'
  #element?: HTMLElement
  #listening?: AbortController

  constructor() {
    this.keyboard.needsUpdate = true
  }

  /** `iMouse`: z is positive while the button is down, and w on the frame of the click. */
  drag({ x: width, y: height }: Vector2): Vector4 {
    const drag = new Vector4(
      this.#position.x * width,
      this.#position.y * height,
      this.#click.x * width,
      this.#click.y * height,
    ).floor()
    if (this.#pointerDown === undefined && !this.#clicked) drag.z *= -1
    if (!this.#clicked) drag.w *= -1
    return drag
  }

  /** A click or a key press lasts until a frame has drawn it, however short it was. */
  markDrawn(): void {
    if (this.#pulses === 'waiting') this.#pulses = 'drawn'
  }

  beginFrame(): void {
    if (this.#pulses !== 'drawn') return
    this.#pulses = 'none'
    this.#clicked = false
    if (this.#keys.subarray(PRESSED, TOGGLED).includes(ON)) this.keyboard.needsUpdate = true
    this.#keys.fill(0, PRESSED, TOGGLED)
  }

  /** Follows the input over `element`, or with none, stops. */
  listen(element?: HTMLElement): void {
    if (element === this.#element) return
    this.#listening?.abort()
    this.#element = element
    this.#release()
    const view = element?.ownerDocument?.defaultView
    if (!view) return
    this.#listening = new AbortController()
    const options = { signal: this.#listening.signal, passive: true, capture: true }
    const lift = ({ pointerId }: PointerEvent): void => {
      if (pointerId === this.#pointerDown) this.#pointerDown = undefined
    }
    view.addEventListener('pointerdown', (event) => this.#press(event, element), options)
    view.addEventListener('pointermove', (event) => this.#move(event, element), options)
    view.addEventListener('pointerup', lift, options)
    view.addEventListener('pointercancel', lift, options)
    view.addEventListener('keydown', (event) => this.#setKey(event, true), options)
    view.addEventListener('keyup', (event) => this.#setKey(event, false), options)
    view.addEventListener('blur', () => this.#release(), { signal: options.signal })
  }

  #press(event: PointerEvent, element: HTMLElement): void {
    const place = placeIn(element, event)
    // A background is never an event's target, so it takes every press over it, unless its motion is unwelcome.
    const isOurs =
      getComputedStyle(element).pointerEvents === 'none'
        ? !matchMedia('(prefers-reduced-motion: reduce)').matches
        : event.composedPath().includes(element)
    if (event.button !== 0 || !isOurs || !place.equals(place.clone().clampScalar(0, 1))) return
    this.#position.copy(this.#click.copy(place))
    this.#pointerDown = event.pointerId
    this.#clicked = true
    this.#pulses = 'waiting'
  }

  #move(event: PointerEvent, element: HTMLElement): void {
    if (event.pointerId === this.#pointerDown) this.#position.copy(placeIn(element, event).clampScalar(0, 1))
  }

  #setKey(event: KeyboardEvent, isDown: boolean): void {
    const [code, target] = [event.keyCode, event.composedPath()[0] as Partial<HTMLElement>]
    const isTyping = target.isContentEditable || target.matches?.('input, textarea, select')
    if (!(code < KEYS) || (isDown && isTyping) || isDown === (this.#keys[HELD + code] === ON)) return
    this.#keys[HELD + code] = isDown ? ON : 0
    this.keyboard.needsUpdate = true
    if (!isDown) return
    this.#keys[PRESSED + code] = ON
    this.#keys[TOGGLED + code] ^= ON
    this.#pulses = 'waiting'
  }

  #release(): void {
    this.#pointerDown = undefined
    if (this.#keys.subarray(HELD, PRESSED).includes(ON)) this.keyboard.needsUpdate = true
    this.#keys.fill(0, HELD, PRESSED)
  }
}

function placeIn(element: HTMLElement, { clientX, clientY }: PointerEvent): Vector2 {
  const { left, bottom, width, height } = element.getBoundingClientRect()
  return new Vector2((clientX - left) / width, (bottom - clientY) / height)
}

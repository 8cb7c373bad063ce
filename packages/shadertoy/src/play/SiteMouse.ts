import { isAimedAt, listenToPointer, pointerNear, pointerOver, windowOf } from '@raymarch-kit/page'
import type { Vec2 } from '@raymarch-kit/scene'
import { type Vector2, Vector4 } from 'three'

/** The mouse as the site reports it, which moves only during a drag. */
export class SiteMouse {
  /** The button went down since the last frame that was drawn. */
  isClicked = false

  // From −1 to 1, so that they outlast a change of size.
  #position: Vec2 = [-1, -1]
  #click: Vec2 = [-1, -1]
  #pointerDown?: number

  get isDown(): boolean {
    return this.#pointerDown !== undefined || this.isClicked
  }

  /** `iMouse`: z is positive while the button is down, and w on the frame of the click. */
  inPixels({ x: width, y: height }: Vector2): Vector4 {
    const places = new Vector4(...this.#position, ...this.#click).addScalar(1).divideScalar(2)
    const signs = new Vector4(1, 1, this.isDown ? 1 : -1, this.isClicked ? 1 : -1)
    return places
      .multiply(new Vector4(width, height, width, height))
      .floor()
      .multiply(signs)
  }

  /** Returns what stops it. */
  listen(element: HTMLElement, onChange: (isPress: boolean) => void): () => void {
    return listenToPointer(element, (event) => {
      const isPress = event.type === 'pointerdown' && this.#press(event, element)
      if (event.pointerId !== this.#pointerDown) return
      if (event.type === 'pointermove') this.#position = pointerNear(element, event)
      if (event.type === 'pointerup' || event.type === 'pointercancel') this.release()
      onChange(isPress)
    })
  }

  release(): void {
    this.#pointerDown = undefined
  }

  #press(event: PointerEvent, element: HTMLElement): boolean {
    const place = event.button === 0 && isAimedAt(event, element) && pointerOver(element, event)
    if (!place || isUnwelcome(element)) return false
    this.#position = this.#click = place
    this.#pointerDown = event.pointerId
    return (this.isClicked = true)
  }
}

/** A press over a background was meant for the page, so under reduced motion it moves nothing. */
function isUnwelcome(element: HTMLElement): boolean {
  const view = windowOf(element)
  const isBackground = view.getComputedStyle(element).pointerEvents === 'none'
  return isBackground && view.matchMedia('(prefers-reduced-motion: reduce)').matches
}

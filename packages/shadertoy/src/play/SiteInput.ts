import { windowOf } from '@raymarch-kit/page'
import { SiteKeyboard } from './SiteKeyboard.ts'
import { SiteMouse } from './SiteMouse.ts'

/** The mouse and the keyboard. It only listens, so the page gets every event as before. */
export class SiteInput {
  readonly mouse = new SiteMouse()
  readonly keyboard = new SiteKeyboard()

  readonly #wake: () => void
  /** A click or a key press lasts until a frame has drawn it, however short it was. */
  #presses: 'none' | 'waiting' | 'drawn' = 'none'
  #element?: HTMLElement
  #listening?: AbortController

  constructor(wake: () => void) {
    this.#wake = wake
  }

  markDrawn(): void {
    if (this.#presses !== 'waiting') return
    this.#presses = 'drawn'
    this.#wake()
  }

  beginFrame(): void {
    if (this.#presses !== 'drawn') return
    this.#presses = 'none'
    this.mouse.isClicked = false
    this.keyboard.endPresses()
  }

  /** Follows the input over `element`, or with none, stops. */
  listen(element?: HTMLElement): void {
    if (element === this.#element) return
    this.#listening?.abort()
    this.#element = element
    this.#release()
    // An OffscreenCanvas is in no document.
    if (!element?.ownerDocument) return
    const { signal } = (this.#listening = new AbortController())
    const view = windowOf(element)
    const onChange = (isPress: boolean): void => {
      if (isPress) this.#presses = 'waiting'
      this.#wake()
    }
    const onKey = (event: KeyboardEvent): void => {
      if (this.keyboard.take(event)) onChange(event.type === 'keydown')
    }
    const onBlur = (): void => {
      this.#release()
      this.#wake()
    }
    signal.addEventListener('abort', this.mouse.listen(element, onChange))
    view.addEventListener('keydown', onKey, { signal, capture: true })
    view.addEventListener('keyup', onKey, { signal, capture: true })
    view.addEventListener('blur', onBlur, { signal })
  }

  dispose(): void {
    this.listen()
    this.keyboard.texture.dispose()
  }

  #release(): void {
    this.mouse.release()
    this.keyboard.release()
  }
}

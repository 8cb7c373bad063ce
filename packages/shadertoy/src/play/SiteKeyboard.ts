import { DataTexture, RedFormat } from 'three'

const KEYS = 256
const [HELD, PRESSED, TOGGLED] = [0, KEYS, 2 * KEYS]
const ON = 255

/** The keyboard as the site reports it. */
export class SiteKeyboard {
  readonly #keys = new Uint8Array(3 * KEYS)
  /** A column for each key code, and a row each for held, just pressed and toggled. */
  readonly texture = new DataTexture(this.#keys, KEYS, 3, RedFormat)

  constructor() {
    this.texture.needsUpdate = true
  }

  /** Takes a `keydown` or a `keyup`, and says whether it changed anything. */
  take(event: KeyboardEvent): boolean {
    const [code, isDown] = [event.keyCode, event.type === 'keydown']
    const target = event.composedPath()[0] as Partial<HTMLElement>
    const isTyping = target.isContentEditable || target.matches?.('input, textarea, select')
    if (!(code < KEYS) || (isDown && isTyping) || isDown === (this.#keys[HELD + code] === ON)) return false
    this.#keys[HELD + code] = isDown ? ON : 0
    if (isDown) this.#keys[PRESSED + code] = ON
    if (isDown) this.#keys[TOGGLED + code] ^= ON
    return (this.texture.needsUpdate = true)
  }

  endPresses(): void {
    this.#clearRow(PRESSED)
  }

  release(): void {
    this.#clearRow(HELD)
  }

  #clearRow(start: number): void {
    const row = this.#keys.subarray(start, start + KEYS)
    if (row.includes(ON)) this.texture.needsUpdate = true
    row.fill(0)
  }
}

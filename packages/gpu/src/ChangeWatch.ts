import type { Texture } from 'three'

/** Tells whether values differ from those that it saw last, even if they were changed in place. */
export class ChangeWatch {
  readonly #seen: unknown[] = []
  #next = 0
  #changed = false

  changed(values: object): boolean {
    this.#next = 0
    this.#changed = false
    this.#visit(values)
    this.#changed ||= this.#seen.length !== this.#next
    this.#seen.length = this.#next
    return this.#changed
  }

  #visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return this.#compare(value)
    if ('isTexture' in value) {
      const texture = value as Texture
      this.#compare(texture)
      // Nothing tells when a render target has been drawn into, so it always counts as new.
      this.#compare(texture.isRenderTargetTexture ? {} : texture.version)
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>
      for (let index = 0; index < list.length; index++) this.#visit(list[index])
    } else {
      for (const name in value) this.#visit(value[name as keyof object])
    }
  }

  #compare(value: unknown): void {
    this.#changed ||= !Object.is(this.#seen[this.#next], value)
    this.#seen[this.#next++] = value
  }
}

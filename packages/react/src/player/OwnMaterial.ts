import { RaymarchMaterial } from '@raymarch-kit/raymarch'
import type { Scene } from '@raymarch-kit/scene'

function isEqual(first: object = {}, second: object = {}): boolean {
  return (
    first === second ||
    Object.keys({ ...first, ...second }).every((name) => first[name as never] === second[name as never])
  )
}

/** The material that a canvas makes for a scene, and so has to dispose of. */
export class OwnMaterial extends RaymarchMaterial {
  #given?: Scene
  #settings?: Partial<Scene>

  /** Takes a scene with the canvas's own settings over it, unless both are as before. */
  show(given: Scene, settings: Partial<Scene> | undefined): void {
    if (given !== this.#given || !isEqual(settings, this.#settings))
      this.scene = isEqual(settings, {}) ? given : { ...given, ...settings }
    this.#given = given
    this.#settings = settings
  }
}

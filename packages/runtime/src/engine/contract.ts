// What the shell and the engine know of each other. The shell is in an app's first chunk, and the engine is fetched.
import type { Problems } from '@raymarch-kit/scene'

export const NO_WEBGL2 = 'Nothing can be drawn: this browser gives no WebGL2 context.'

export interface EngineSite {
  readonly container: HTMLElement
  /** Covers the container, and holds the `<canvas>`. */
  readonly stage: HTMLElement
  /** For elements that the page must not see or style. */
  readonly shadowRoot: ShadowRoot
  readonly problems: Problems
  readonly report: (error: Error) => void
  /** Called whenever the engine may have gained or lost a picture or an error. */
  readonly onChange: () => void
}

export const noImage = (reason: string): Error => new Error(`There is no image to save: ${reason}`)

import { DEPENDS_ON_PAGE, type Vec3 } from '@raymarch-kit/scene'
import { type ColorProbe, createColorProbe, parseCssColor } from './colors.ts'

/** It takes no time, and is there for its event. `color` is what `currentColor` follows. */
const ANNOUNCE_CHANGES = 'box-shadow 1ms step-start, color 1ms step-start'

/**
 * Resolves colours against one place in the page. Each that depends on the page has a probe whose style the browser
 * keeps current, so a change of theme is followed however it is made.
 */
export class PageColors {
  readonly #parent: ParentNode & Node
  readonly #onChange: () => void
  readonly #probes = new Map<string, ColorProbe>()
  readonly #used = new Set<string>()

  /** `onChange` is called when a colour that is in use has another value. */
  constructor(parent: ParentNode & Node, onChange: () => void) {
    this.#parent = parent
    this.#onChange = onChange
  }

  /** Linear RGB, or `undefined` for what is no colour. Cheap enough to call on every frame. */
  readonly read = (css: string): Vec3 | undefined => {
    if (!DEPENDS_ON_PAGE.test(css)) return parseCssColor(css)
    this.#used.add(css)
    const computed = (this.#probes.get(css) ?? this.#createProbe(css)).read()
    return computed === undefined ? undefined : parseCssColor(computed)
  }

  /** Forgets the colours that weren't read since the last sweep. */
  sweep(): void {
    for (const [css, { element }] of this.#probes) {
      if (this.#used.has(css)) continue
      element.remove()
      this.#probes.delete(css)
    }
    this.#used.clear()
  }

  dispose(): void {
    this.#used.clear()
    this.sweep()
  }

  #createProbe(css: string): ColorProbe {
    const probe = createColorProbe(this.#parent, css)
    probe.element.style.setProperty('transition', ANNOUNCE_CHANGES, 'important')
    probe.element.addEventListener('transitionrun', this.#onChange)
    this.#probes.set(css, probe)
    return probe
  }
}

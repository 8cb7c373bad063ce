/** The longest cycle of draws that is recognised: two cube cameras, a few mirrors and the screen. */
const REMEMBERED_DRAWS = 16

/**
 * A set of targets for each size that a material is drawn at by turns, as it is beside a mirror. A size that has not
 * come up lately is taken for a resize, and replaces the set that has been idle longest.
 */
export class TargetPool<Targets extends { dispose(): void }> {
  /** From the longest idle to the latest. */
  readonly #sets = new Map<string, Targets>()
  readonly #recentKeys: string[] = []

  /** Call once for each draw. `key` names the size and whatever else sets differ by. */
  take(key: string, create: () => Targets): Targets {
    const [idlest] = this.#sets.keys()
    if (!this.#recentKeys.includes(key)) this.#drop(idlest)
    if (this.#recentKeys.push(key) > REMEMBERED_DRAWS) this.#recentKeys.shift()
    if (!this.#recentKeys.includes(idlest)) this.#drop(idlest)
    const targets = this.#sets.get(key) ?? create()
    this.#sets.delete(key)
    this.#sets.set(key, targets)
    return targets
  }

  dispose(): void {
    for (const key of this.#sets.keys()) this.#drop(key)
  }

  #drop(key: string): void {
    this.#sets.get(key)?.dispose()
    this.#sets.delete(key)
  }
}

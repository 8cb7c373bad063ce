/** Holds what is shown, and what will replace it once that is ready, so that there is always a picture. */
export class Staged<Version> {
  current?: Version
  next?: Version

  readonly #release: (version: Version) => void

  /** `release` gets each version that is replaced or withdrawn. */
  constructor(release: (version: Version) => void) {
    this.#release = release
  }

  /** The one that was last asked for, whether or not it is ready. */
  get latest(): Version | undefined {
    return this.next ?? this.current
  }

  /** Replaces the one that is waiting. With none, it goes back to the current one. */
  propose(version?: Version): void {
    if (this.next) this.#release(this.next)
    this.next = version
  }

  /** The next one is ready. */
  promote(): void {
    if (this.current) this.#release(this.current)
    this.current = this.next
    this.next = undefined
  }

  /** Releases both, and keeps them, for those that can be used again afterwards. */
  dispose(): void {
    for (const version of [this.current, this.next]) if (version) this.#release(version)
  }
}

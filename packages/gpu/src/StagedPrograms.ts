import { asError } from '@raymarch-kit/scene'
import type { Material, WebGLRenderer } from 'three'
import { link, type LinkResult, retire } from './link.ts'
import { ShaderError, type UserSource } from './ShaderError.ts'
import { Staged } from './Staged.ts'

/** Shaders that are adopted together, once every one of them has linked. */
export interface ProgramSet {
  /** They are disposed of when they fail or are replaced. */
  readonly materials: readonly Material[]
  /** For the line numbers in errors. */
  readonly sources?: readonly UserSource[]
}

/** The worst result among them. Starting them all before waiting for any lets the driver work on them side by side. */
function linkAll(renderer: WebGLRenderer, { materials }: ProgramSet, wait: boolean): LinkResult {
  let results = materials.map((material) => link(renderer, material, false))
  if (wait) results = materials.map((material) => link(renderer, material, true))
  const withState = (wanted: string): LinkResult | undefined => results.find(({ state }) => state === wanted)
  return withState('pending') ?? withState('failed') ?? { state: 'linked' }
}

/** Links new shaders aside while the old ones go on drawing. A set that fails stays as `next`, and isn't tried again. */
export class StagedPrograms<Set extends ProgramSet> extends Staged<Set> {
  /** Why the last set to finish failed. It stands until another links, or none is waiting. */
  failure?: Error

  #failed?: Set
  #renderer?: WebGLRenderer

  constructor() {
    super((set) => this.#retire(set))
  }

  get isLinking(): boolean {
    return this.next !== undefined && this.next !== this.#failed
  }

  /** Moves the next set on, and says whether it has just become the current one. `wait` blocks until it is known. */
  advance(renderer: WebGLRenderer, wait: boolean): boolean {
    const { next } = this
    this.#renderer = renderer
    if (!next) this.failure = this.#failed = undefined
    if (!next || next === this.#failed) return false
    try {
      const result = linkAll(renderer, next, wait)
      if (result.state === 'pending') return false
      if (result.state === 'failed') throw new ShaderError(result.log, next.sources ?? [])
    } catch (thrown) {
      // three itself throws on an `#include` that it doesn't know.
      this.failure = asError(thrown)
      this.#retire((this.#failed = next))
      return false
    }
    this.failure = undefined
    this.promote()
    return true
  }

  /** Whether the current set can be drawn with. In a new context, or after `dispose`, it has to link again. */
  isReady(renderer: WebGLRenderer, wait: boolean): boolean {
    return this.current !== undefined && linkAll(renderer, this.current, wait).state === 'linked'
  }

  override dispose(): void {
    super.dispose()
    this.#renderer = undefined
  }

  #retire({ materials }: Set): void {
    for (const material of materials) retire(this.#renderer, material)
  }
}

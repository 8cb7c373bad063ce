import { Behind } from './Behind.ts'
import type { Composer } from './Composer.ts'

/** What the effects keep for a picture of one size. */
export class EffectBuffers {
  readonly behind = new Behind()
  composer?: Composer

  dispose(): void {
    this.behind.dispose()
    this.composer?.dispose()
  }
}

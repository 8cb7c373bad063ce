import { motionModule } from './lazy.ts'
import * as motions from './more-motions.ts'

/** Brings along the motions that a canvas would fetch, for code that has to check any scene at once. */
export function provideMotions(): void {
  motionModule.provide(motions)
}

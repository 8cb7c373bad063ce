import { readUserCode, userCodeReader } from '@raymarch-kit/compiler'
import type { Scene } from '@raymarch-kit/scene'
import { RaymarchMaterial } from './RaymarchMaterial.ts'

/**
 * The `RaymarchMaterial` that users get. In their own loop it has to draw a `glsl` node on its first frame, so it brings
 * along the code that a canvas would fetch.
 */
export class StandaloneMaterial extends RaymarchMaterial {
  constructor(scene?: Scene) {
    super(scene)
    userCodeReader.provide({ readUserCode })
  }
}

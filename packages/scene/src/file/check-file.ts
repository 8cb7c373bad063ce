import { checkScene } from '../check/CheckedScene.ts'
import { FIRST_FRAME } from '../frame.ts'
import { loadAllNodes } from '../nodes/index.ts'
import type { Scene } from '../types.ts'
import type { ValueContext } from '../Value.ts'

/** The stored format that this release writes, and the latest that it opens. */
export const FILE_VERSION = 1

/** Only a page knows what a CSS colour means, so here any text passes for one. */
const WITHOUT_PAGE: ValueContext = { frame: FIRST_FRAME, cssColor: () => [0.5, 0.5, 0.5] }

/** Checks a scene as a canvas would, but with no page and no GPU. */
export function checkFile(scene: unknown): void {
  loadAllNodes()
  checkScene(scene as Scene, WITHOUT_PAGE)
}

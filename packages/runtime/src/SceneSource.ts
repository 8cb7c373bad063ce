// What the runtime asks of a scene that is made as it goes, as one in JSX is.
import type { Picker, ShapeHit } from '@raymarch-kit/raymarch'
import type { Frame, Scene, Vec2 } from '@raymarch-kit/scene'

/** Where a scene is shown, for the pointer's sake. */
export interface PickTarget {
  readonly element: HTMLElement
  /** What gets the pointer's events for it, if that is known. */
  readonly receiver?: EventTarget
  /** `pointer` runs from −1 to 1 across `element`. */
  pick: (pointer: Vec2) => Promise<ShapeHit | undefined>
}

/** The handlers of a scene's shapes. */
export interface SceneEvents {
  readonly picker: Picker
  /** Call after each frame. Shapes that have moved may have come under a pointer that hasn't. */
  follow(target: PickTarget, hasChanged: boolean): void
}

export interface SceneSource {
  /** There while any of its shapes has a handler. */
  readonly events?: SceneEvents
  /** Whether it has been given something that its scene doesn't show yet. */
  readonly isLoading: boolean
  /** Whether it may change without saying so. */
  readonly isVolatile: boolean
  /** The same object until it changes, and nothing while it has none to give. May throw. */
  sceneAt(frame: Frame, box: Vec2, isStill: boolean): Scene | undefined
  /** Makes it count as loading until every change that has been asked for so far is in. */
  catchUp(): void
}

import type { ShapeHit } from '@raymarch-kit/raymarch'
import type { Object3D } from 'three'

export interface ShapeEvent extends ShapeHit {
  /** The shape that was hit: the object that its `ref` holds. */
  readonly object: Object3D
  /** The shape or operator whose handler this is. */
  readonly eventObject: Object3D
  /** The browser's event. It has been dispatched by now, so its default can no longer be prevented. */
  readonly nativeEvent: MouseEvent
  /** Keeps the event from the operators further up. */
  stopPropagation: () => void
}

export interface ShapeHandlers {
  /** A click or a tap on its surface. The end of a drag is none. */
  onClick?: (event: ShapeEvent) => void
  /** The pointer is now over its surface, whichever of the two moved. */
  onPointerOver?: (event: ShapeEvent) => void
  /** The pointer has left it. The event holds the last hit. */
  onPointerOut?: (event: ShapeEvent) => void
}

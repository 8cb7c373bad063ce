import type { Scene } from '@raymarch-kit/scene'
import type { Object3D } from 'three'
import { buildScene } from './build-scene.ts'
import { type Part, partOf } from './part.ts'
import { ShapeEvents } from './ShapeEvents.ts'

/**
 * Turns a tree of objects into scene data. It compares the tree with the last one in place of listening for changes,
 * which also catches a `visible` that is set through a ref, and builds once however many renders there were.
 */
export class SceneCollector {
  /** There for as long as any part of the tree has a handler. */
  events?: ShapeEvents

  /** Each visible object, its part and its parent, in the order of a walk. */
  readonly #seen: unknown[] = []
  #next = 0
  #handling: Part[] = []
  #scene?: Scene

  /** The same object for as long as the tree is the same. */
  collect(root: Object3D): Scene {
    this.#next = 0
    this.#handling = []
    this.#walk(root)
    this.#followHandlers()
    if (this.#seen.length !== this.#next) this.#scene = undefined
    this.#seen.length = this.#next
    return (this.#scene ??= buildScene(root))
  }

  dispose(): void {
    this.events?.dispose()
    this.events = undefined
  }

  #followHandlers(): void {
    if (this.#handling.length === 0) return this.dispose()
    this.events ??= new ShapeEvents()
    this.events.followsPointer = this.#handling.some(({ handlers }) => handlers.onPointerOver ?? handlers.onPointerOut)
  }

  #walk(object: Object3D): void {
    const part = partOf(object)
    if (part?.hasHandler) this.#handling.push(part)
    this.#compare(object)
    this.#compare(object.parent)
    this.#compare(part)
    for (const child of object.children) if (child.visible) this.#walk(child)
  }

  #compare(value: unknown): void {
    if (this.#seen[this.#next] !== value) this.#scene = undefined
    this.#seen[this.#next++] = value
  }
}

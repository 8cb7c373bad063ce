import { isAimedAt, listenToPointer, pointerOver } from '@raymarch-kit/page'
import { Picker } from '@raymarch-kit/raymarch'
import type { PickTarget, SceneEvents } from '@raymarch-kit/runtime'
import type { Object3D } from 'three'
import { bubble, chainOf, type Hit } from './bubble.ts'
import { objectOf } from './build-scene.ts'

/** A press that travels further than this many CSS pixels is a drag. */
const CLICK_SLOP = 6

/** Turns the page's pointer events into those of a scene's shapes. It exists only while one of them has a handler. */
export class ShapeEvents implements SceneEvents {
  readonly picker: Picker = new Picker()
  /** Whether any shape cares where the pointer is between clicks. */
  followsPointer = false

  #target?: PickTarget
  #stopListening?: () => void
  #isDisposed = false
  #pressed?: PointerEvent
  /** The last event of a pointer that is over the scene. */
  #hovering?: PointerEvent
  #hovered?: { hit: Hit; chain: Object3D[] }
  #isAsking = false
  #isStale = false
  /** Keeps clicks in their order. */
  #clicks: Promise<unknown> = Promise.resolve()

  follow(target: PickTarget, hasChanged: boolean): void {
    if (this.#isDisposed) return
    if (target.element !== this.#target?.element) {
      this.#stopListening?.()
      this.#stopListening = listenToPointer(target.element, (event) => this.#take(event))
    }
    this.#target = target
    if (hasChanged) void this.#hover()
  }

  dispose(): void {
    this.#isDisposed = true
    this.#stopListening?.()
    this.picker.dispose()
    this.#hovering = undefined
    // Later, so that the handlers run outside a frame and outside React's commit.
    queueMicrotask(() => this.#moveTo(undefined))
  }

  #take(event: PointerEvent): void {
    const { type } = event
    const leavesWindow = type === 'pointerout' && !event.relatedTarget
    if (type === 'pointerdown') this.#pressed = event
    if (type === 'click') this.#click(event)
    if (type !== 'pointermove' && type !== 'pointerover' && !leavesWindow) return
    this.#hovering = !leavesWindow && this.#isFor(event) ? event : undefined
    void this.#hover()
  }

  #isFor(event: MouseEvent): boolean {
    return isAimedAt(event, this.#target!.element, this.#target!.receiver)
  }

  async #hitAt(nativeEvent: MouseEvent): Promise<Hit | undefined> {
    const pointer = pointerOver(this.#target!.element, nativeEvent)
    const hit = pointer && (await this.#target!.pick(pointer))
    const object = hit && objectOf(hit.node)
    return object && !this.#isDisposed ? { ...hit, object, nativeEvent } : undefined
  }

  #click(event: MouseEvent): void {
    const { clientX, clientY } = this.#pressed ?? event
    this.#pressed = undefined
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_SLOP || !this.#isFor(event)) return
    const found = this.#hitAt(event)
    this.#clicks = this.#clicks
      .then(() => found)
      .then((hit) => hit && bubble('onClick', hit, chainOf(hit.object)))
      .catch(reportError)
  }

  /** Keeps one ray in flight at most, and ends with an answer for the latest pointer and picture. */
  async #hover(): Promise<void> {
    this.#isStale = true
    if (this.#isAsking) return
    this.#isAsking = true
    while (this.#isStale) {
      this.#isStale = false
      try {
        this.#moveTo(await (this.followsPointer && this.#hovering ? this.#hitAt(this.#hovering) : undefined))
      } catch (error) {
        reportError(error)
      }
    }
    this.#isAsking = false
  }

  #moveTo(hit: Hit | undefined): void {
    const [before, chain] = [this.#hovered, chainOf(hit?.object)]
    this.#hovered = hit && { hit, chain }
    if (before)
      bubble(
        'onPointerOut',
        before.hit,
        before.chain.filter((object) => !chain.includes(object)),
      )
    if (hit)
      bubble(
        'onPointerOver',
        hit,
        chain.filter((object) => !before?.chain.includes(object)),
      )
  }
}

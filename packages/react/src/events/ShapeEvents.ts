import { Picker, type ShapeHit } from '@raymarch-kit/raymarch'
import type { Vec2 } from '@raymarch-kit/scene'
import type { Object3D } from 'three'
import { objectOf } from '../jsx/build-scene.ts'
import { bubble, chainOf, type Hit } from './handlers.ts'
import { pointerOver, reaches } from './reach.ts'

/** A press that travels further than this many CSS pixels is a drag. */
const CLICK_SLOP = 6

/** Where a scene is shown. */
export interface Stage {
  readonly element: HTMLElement
  /** What gets the pointer's events for it, if that is known. */
  readonly receiver?: EventTarget
  pick: (pointer: Vec2) => Promise<ShapeHit | undefined>
}

/** Turns the page's pointer events into those of a scene's shapes. It exists only while one of them has a handler. */
export class ShapeEvents {
  readonly picker: Picker = new Picker()
  /** Whether any shape cares where the pointer is between clicks. */
  followsPointer = false

  readonly #listening = new AbortController()
  #stage?: Stage
  #pressed?: PointerEvent
  /** The last event of a pointer that is over the stage. */
  #hovering?: PointerEvent
  #hovered?: { hit: Hit; chain: Object3D[] }
  #isAsking = false
  #isStale = false
  /** Keeps clicks in their order. */
  #clicks: Promise<unknown> = Promise.resolve()

  /** Call after each frame. Shapes that have moved may have come under a pointer that hasn't. */
  follow(stage: Stage, changed: boolean): void {
    if (!this.#stage) this.#listen(stage.element.ownerDocument)
    this.#stage = stage
    if (changed) void this.#hover()
  }

  dispose(): void {
    this.#listening.abort()
    this.picker.dispose()
    this.#hovering = undefined
    // Later, so that the handlers run outside a frame and outside React's commit.
    queueMicrotask(() => this.#moveTo(undefined))
  }

  #listen(page: Document): void {
    const options = { signal: this.#listening.signal, passive: true }
    const early = { ...options, capture: true }
    const track = (event: PointerEvent): void => {
      const isOver = event.type !== 'pointerout' && this.#isFor(event)
      this.#hovering = isOver ? event : undefined
      void this.#hover()
    }
    page.addEventListener('pointermove', track, early)
    page.addEventListener('pointerover', track, early)
    page.addEventListener('pointerout', (event) => event.relatedTarget ?? track(event), early)
    page.addEventListener('pointerdown', (event) => (this.#pressed = event), early)
    page.addEventListener('click', (event) => this.#click(event), options)
  }

  #isFor(event: Event): boolean {
    return reaches(event, this.#stage!.element, this.#stage!.receiver)
  }

  async #hitAt(nativeEvent: MouseEvent): Promise<Hit | undefined> {
    const pointer = pointerOver(this.#stage!.element, nativeEvent)
    const hit = pointer && (await this.#stage!.pick(pointer))
    const object = hit && objectOf(hit.node)
    return object && !this.#listening.signal.aborted ? { ...hit, object, nativeEvent } : undefined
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

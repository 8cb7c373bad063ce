import { _roots, advance, createRoot, extend, flushSync, type ReconcilerRoot, type RootStore } from '@react-three/fiber'
import type { Frame, Scene, Vec2 } from '@raymarch-kit/scene'
import type { ReactNode } from 'react'
import { ColorManagement, Group, Object3D } from 'three'
import type { ShapeEvents } from '../events/ShapeEvents.ts'
import type { SceneSource } from '../player/options.ts'
import { SceneCollector } from './SceneCollector.ts'

const ignore = (): void => {}

/** An R3F root that holds a canvas's children. It has no renderer and no loop: the canvas steps it and reads it. */
export class ChildrenRoot implements SceneSource {
  readonly #collector = new SceneCollector()
  #root?: ReconcilerRoot<HTMLCanvasElement>
  #store?: RootStore
  #failure?: { error: unknown }
  #suspensions = 0
  #stepped?: { time: number; scene: Scene }

  get events(): ShapeEvents | undefined {
    return this.#collector.events
  }

  mount(container: HTMLElement): () => void {
    extend({ Group, Object3D })
    // R3F resizes the renderer that it is given and loses its context on unmount, so it gets stand-ins.
    const canvas = document.createElement('canvas')
    const gl = { domElement: container, render: ignore, setSize: ignore, setPixelRatio: ignore }
    const root = (this.#root = createRoot(canvas))
    const size = { width: container.clientWidth, height: container.clientHeight, top: 0, left: 0 }
    void root.configure({ gl, size, dpr: 1, frameloop: 'never', legacy: !ColorManagement.enabled })
    // R3F would also raise what our boundary catches as an uncaught error of the page.
    Object.assign(_roots.get(canvas)!.fiber as object, { onCaughtError: ignore })
    return () => {
      // R3F 9.4 starts a render in a microtask, even after an unmount. This one then has the last word.
      root.render(null)
      // At once, or it would later clear the refs that the next root has set.
      flushSync(() => root.unmount())
      this.#collector.dispose()
      this.#root = this.#store = undefined
    }
  }

  render(children: ReactNode): void {
    this.#store = this.#root?.render(children)
  }

  /** Takes what a child threw while rendering, or that none did. */
  fail(failure: { error: unknown } | undefined): void {
    this.#failure = failure
  }

  /** The tree is incomplete until the result is called, and the last scene stays. */
  suspend(): () => void {
    this.#suspensions++
    return () => {
      this.#suspensions--
    }
  }

  sceneAt({ time, pointer }: Frame, [width, height]: Vec2, still: boolean): Scene | undefined {
    if (this.#failure) throw this.#failure.error
    if (!this.#store || this.#suspensions > 0) return this.#stepped?.scene
    const state = this.#store.getState()
    if (state.size.width !== width || state.size.height !== height) state.setSize(width, height)
    state.pointer.set(...pointer)
    // A `useFrame` may move things with no regard for the clock, so a still is stepped only when its props change.
    const isFresh = !this.#stepped || time !== this.#stepped.time
    if (!still || isFresh || this.#collector.collect(state.scene) !== this.#stepped?.scene) advance(time, false, state)
    this.#stepped = { time, scene: this.#collector.collect(state.scene) }
    return this.#stepped.scene
  }
}

import {
  _roots,
  advance,
  createRoot,
  extend,
  flushGlobalEffects,
  flushSync,
  type ReconcilerRoot,
  type RenderProps,
  type RootStore,
} from '@react-three/fiber'
import type { SceneEvents, SceneSource } from '@raymarch-kit/runtime'
import type { Frame, Scene, Vec2 } from '@raymarch-kit/scene'
import { createElement, type ReactNode, useLayoutEffect } from 'react'
import { ColorManagement, Group, Object3D } from 'three'
import { withDataSink } from './data-props.ts'
import { partOf } from './part.ts'
import { SceneCollector } from './SceneCollector.ts'
import { createStandInRenderer } from './stand-in-renderer.ts'

type Root = ReconcilerRoot<HTMLCanvasElement>

function createHeadlessRoot(container: HTMLElement, settings: RenderProps<HTMLCanvasElement>): Root {
  const canvas = document.createElement('canvas')
  const root = createRoot(canvas)
  const size = { width: container.clientWidth, height: container.clientHeight, top: 0, left: 0 }
  void root.configure({ size, dpr: 1, legacy: !ColorManagement.enabled, ...settings })
  // R3F would also raise what our boundary catches as an uncaught error of the page.
  Object.assign(_roots.get(canvas)!.fiber as object, { onCaughtError() {} })
  return root
}

function unmount(root: Root): void {
  // R3F 9.4 starts a render in a microtask, even after an unmount. This one then has the last word.
  root.render(null)
  // At once, or it would later clear the refs that the next root has set.
  flushSync(() => root.unmount())
}

function Commit({ onCommit, children }: { onCommit: () => void; children?: ReactNode }): ReactNode {
  useLayoutEffect(onCommit)
  return children
}

/** Whether anyone but React may change an object under `parent`: one with a ref, or one that is no part of the kit's. */
const holdsLooseObject = (parent: Object3D): boolean =>
  parent.children.some((object) => (partOf(object)?.hasRef ?? true) || holdsLooseObject(object))

/** An R3F root that holds a canvas's children. It has no renderer and no loop: the canvas steps it and reads it. */
export class ChildrenRoot implements SceneSource {
  readonly #collector = new SceneCollector()
  #root?: Root
  #store?: RootStore
  #children: ReactNode
  #onChange = (): void => {}
  #renders = 0
  #committed = -1
  #failure?: { error: unknown }
  #suspensions = 0
  #isStill = false
  #stepped?: { time: number; scene: Scene }

  get events(): SceneEvents | undefined {
    return this.#collector.events
  }

  get isLoading(): boolean {
    return this.#committed < this.#renders || this.#suspensions > 0
  }

  get isVolatile(): boolean {
    const state = this.#store?.getState()
    if (!state) return false
    return (state.internal.subscribers.length > 0 && !this.#isStill) || holdsLooseObject(state.scene)
  }

  mount(container: HTMLElement): () => void {
    extend({ Group: withDataSink(Group), Object3D: withDataSink(Object3D) })
    const invalidate = (): void => this.#onChange()
    const root = (this.#root = createHeadlessRoot(container, {
      gl: createStandInRenderer(container),
      frameloop: 'never',
    }))
    // Libraries such as react-spring ask for frames through R3F's global `invalidate`, which passes over a root that
    // has no loop. This empty one hears it.
    const listener = createHeadlessRoot(container, {
      gl: createStandInRenderer(container, invalidate),
      frameloop: 'demand',
    })
    listener.render(null)
    this.catchUp()
    // R3F calls this for every change that it makes to an object.
    this.#store!.setState({ invalidate })
    return () => {
      this.#root = this.#store = undefined
      for (const each of [root, listener]) unmount(each)
      this.#collector.dispose()
    }
  }

  /** `onChange` is called when the children have changed, or ask for a frame. */
  render(children: ReactNode, onChange: () => void): void {
    this.#onChange = onChange
    this.#children = children
    this.catchUp()
  }

  /** R3F commits in its own time, and whatever else is waiting goes in with this render. */
  catchUp(): void {
    const render = ++this.#renders
    const onCommit = (): void => {
      this.#committed = render
      this.#onChange()
    }
    this.#store = this.#root?.render(createElement(Commit, { onCommit }, this.#children))
  }

  /** Takes what a child threw while rendering, or that none did. */
  fail(failure: { error: unknown } | undefined): void {
    this.#failure = failure
    this.#onChange()
  }

  /** The tree is incomplete until the result is called, and the last scene stays. */
  suspend(): () => void {
    this.#suspensions++
    return () => {
      this.#suspensions--
    }
  }

  sceneAt({ time, pointer }: Frame, [width, height]: Vec2, isStill: boolean): Scene | undefined {
    if (this.#failure) throw this.#failure.error
    if (!this.#store || this.#committed < 0 || this.#suspensions > 0) return this.#stepped?.scene
    const state = this.#store.getState()
    if (state.size.width !== width || state.size.height !== height) state.setSize(width, height)
    state.pointer.set(...pointer)
    this.#isStill = isStill

    // Global effects, which drive springs, go by the page's clock and not the canvas's.
    flushGlobalEffects('before', performance.now())
    // A `useFrame` may move things with no regard for the clock, so a still is stepped only when its props change.
    const isFresh = !this.#stepped || time !== this.#stepped.time
    if (!isStill || isFresh || this.#collector.collect(state.scene) !== this.#stepped?.scene)
      advance(time, false, state)
    flushGlobalEffects('after', performance.now())
    this.#stepped = { time, scene: this.#collector.collect(state.scene) }
    return this.#stepped.scene
  }
}

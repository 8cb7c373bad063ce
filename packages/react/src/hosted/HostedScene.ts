// What <Raymarch> does on each frame of its host, with no React in it.
import type { RootState } from '@react-three/fiber'
import { listen, REDUCED_MOTION, scrollProgress, windowOf } from '@raymarch-kit/page'
import { RaymarchMesh, type ShapeHit } from '@raymarch-kit/raymarch'
import { PageHost, reportLater, SceneDriver, type SettingProps } from '@raymarch-kit/runtime'
import { Problems, type Scene, type Vec2 } from '@raymarch-kit/scene'
import { Vector2, Vector4, type WebGLRenderer } from 'three'
import { chainOf } from '../jsx/bubble.ts'
import { SceneCollector } from '../jsx/SceneCollector.ts'
import { isHidden } from './is-hidden.ts'

export interface HostedOptions {
  /** A scene as data, in place of children. Its camera is not used. */
  scene?: Scene
  /** Shows exactly this moment, in seconds, in place of the host's clock. */
  time?: number
  /** Gets each error once, in place of the console. */
  onError?: (error: Error) => void
}

export class HostedScene {
  readonly mesh: RaymarchMesh = new RaymarchMesh()

  readonly #report = (error: Error): void => reportLater(error, this.#options.onError)
  readonly #problems = new Problems(this.#report)
  readonly #collector = new SceneCollector()
  /** The part of the canvas that the host's camera draws, in shares of its size. drei's `<View>` draws only one. */
  readonly #region = new Vector4(0, 0, 1, 1)
  #options: HostedOptions = {}
  #settings: SettingProps = {}
  #reducedMotion?: MediaQueryList
  readonly #getState: () => RootState
  #leave?: () => void

  /** It draws in the R3F root whose state `getState` gives. */
  constructor(getState: () => RootState) {
    this.#getState = getState
    // An earlier sibling's effect may draw the scene before this one's has run.
    this.mesh.onBeforeTrace = (renderer) => {
      this.join()
      this.mesh.onBeforeTrace?.(renderer)
    }
  }

  update(options: HostedOptions, settings: SettingProps): void {
    this.#options = options
    this.#settings = settings
  }

  /** Starts to draw, unless it has. */
  join(): void {
    this.#leave ??= this.#connect(this.#getState)
  }

  leave(): void {
    this.#leave?.()
    this.#leave = undefined
  }

  #connect(getState: () => RootState): () => void {
    const { mesh } = this
    const { gl, camera } = getState()
    const { material } = mesh
    material.camera = camera
    const element = gl.domElement
    this.#reducedMotion = windowOf(element).matchMedia(REDUCED_MOTION)
    const probes = element.ownerDocument.createElement('div')
    element.after(Object.assign(probes, { style: 'position:absolute' }))
    const host = new PageHost(element, probes, { report: this.#report, wake: () => getState().invalidate() })
    const driver = new SceneDriver(material, host)
    const stopListening = listen(element.ownerDocument.fonts, ['loadingdone'], host.wake)
    // Before the first frame, so that another kind of renderer never meets the material.
    material.accepts(gl)
    mesh.onBeforeTrace = (renderer) => {
      this.#drive(driver, renderer, getState())
      host.colors.sweep()
    }
    return () => {
      mesh.onBeforeTrace = undefined
      stopListening()
      driver.release()
      probes.remove()
      this.#collector.dispose()
      mesh.dispose()
    }
  }

  #drive(driver: SceneDriver, renderer: WebGLRenderer, state: RootState): void {
    const { material } = this.mesh
    const spelt = this.#collector.collect(this.mesh)
    const { events } = this.#collector
    const { time = state.clock.elapsedTime, scene = spelt } = this.#options
    const hasBoth = scene !== spelt && spelt.shapes.length > 0
    this.#problems.set(
      'props',
      hasBoth ? new Error('Raymarch takes a scene or shapes as children, got both') : undefined,
    )
    driver.show(scene, this.#settings, events)

    const viewport = renderer.getCurrentViewport(new Vector4())
    const frame = { time, pointer: state.pointer.toArray(), scroll: scrollProgress(renderer.domElement) }
    const isTimed = this.#options.time === undefined
    const springTime = isTimed && !this.#reducedMotion?.matches ? performance.now() / 1000 : undefined
    driver.drive(renderer, { frame, shaderTime: time, springTime, size: [viewport.z, viewport.w] })
    if (material.isLoading || material.isSettling) state.invalidate()
    if (!events) return

    if (material.camera === state.camera && !renderer.getRenderTarget()) {
      const { x: width, y: height } = renderer.getDrawingBufferSize(new Vector2())
      this.#region.copy(viewport).divide(new Vector4(width, height, width, height))
    }
    const receiver = state.events.connected as EventTarget | undefined
    const target = { element: renderer.domElement, receiver, pick: (pointer: Vec2) => this.#pick(pointer, state) }
    // Once the host's frame is over. Any of its meshes may have moved too.
    queueMicrotask(() => events.follow(target, true))
  }

  async #pick([x, y]: Vec2, { gl, camera, scene }: RootState): Promise<ShapeHit | undefined> {
    const { x: left, y: bottom, z: width, w: height } = this.#region
    const pointer = [(x + 1 - 2 * left) / width - 1, (y + 1 - 2 * bottom) / height - 1] as const
    const isInView = pointer.every((share) => Math.abs(share) <= 1)
    if (!isInView || !chainOf(this.mesh).every(({ visible }) => visible)) return undefined
    this.mesh.material.camera = camera
    const hit = await this.mesh.material.pick(gl, pointer)
    return hit && !isHidden(hit.point, pointer, camera, scene) ? hit : undefined
  }
}

// What <Raymarch> does on each frame of its host, with no React in it.
import type { RootState } from '@react-three/fiber'
import { RaymarchMesh, type ShapeHit } from '@raymarch-kit/raymarch'
import { PageColors } from '@raymarch-kit/page'
import type { Scene, Vec2 } from '@raymarch-kit/scene'
import { Vector4, type WebGLRenderer } from 'three'
import { chainOf } from '../events/handlers.ts'
import { SceneCollector } from '../jsx/SceneCollector.ts'
import type { SettingProps } from '../jsx/settings.ts'
import { scrollProgress, scrollTrackOf } from '../page/scroll.ts'
import { reportLater } from '../player/Problems.ts'
import { isHidden } from './is-hidden.ts'

export interface GuestOptions {
  /** A scene as data, in place of children. Its camera is not used. */
  scene?: Scene
  /** Shows exactly this moment, in seconds, in place of the host's clock. */
  time?: number
  /** Gets each error once, in place of the console. */
  onError?: (error: Error) => void
}

export class Guest {
  readonly mesh: RaymarchMesh = new RaymarchMesh()

  readonly #collector = new SceneCollector()
  #options: GuestOptions = {}
  #settings: SettingProps = {}
  /** What the material's scene was made from. */
  #given?: Scene
  #wasTorn = false

  update(options: GuestOptions, settings: SettingProps): void {
    this.#options = options
    this.#settings = settings
    this.#given = undefined
  }

  /** Starts to draw in the R3F root whose state `host` gives, and returns what stops it. */
  join(host: () => RootState): () => void {
    const { mesh } = this
    const element = host().gl.domElement
    const probes = document.createElement('div')
    element.after(Object.assign(probes, { style: 'position:absolute' }))
    const colors = new PageColors(probes, () => {})
    const disconnect = mesh.material.connect({ element, readColor: colors.read, wake: () => {}, report: this.#report })
    const redraw = (): void => host().invalidate()
    document.fonts.addEventListener('loadingdone', redraw)
    const track = scrollTrackOf(element)
    mesh.onBeforeTrace = (renderer) => {
      mesh.material.uniforms.uScroll.value = scrollProgress(element, track)
      this.#prepare(renderer, host())
      colors.sweep()
    }
    return () => {
      mesh.onBeforeTrace = undefined
      document.fonts.removeEventListener('loadingdone', redraw)
      disconnect()
      probes.remove()
      this.#collector.dispose()
      mesh.dispose()
    }
  }

  readonly #report = (error: Error): void => reportLater(error, this.#options.onError)

  #prepare(renderer: WebGLRenderer, host: RootState): void {
    const { material } = this.mesh
    const spelt = this.#collector.collect(this.mesh)
    const { time = host.clock.elapsedTime, scene = spelt } = this.#options
    const isTorn = scene !== spelt && spelt.shapes.length > 0
    if (isTorn && !this.#wasTorn) this.#report(new Error('Raymarch takes a scene or shapes as children, got both'))
    this.#wasTorn = isTorn
    if (scene !== this.#given) material.scene = { ...(this.#given = scene), ...this.#settings }
    const { events } = this.#collector
    material.picker = events?.picker

    const { uTime, uResolution, uMouse } = material.uniforms
    const { z: width, w: height } = renderer.getCurrentViewport(new Vector4())
    uTime.value = time
    uResolution.value.set(width, height)
    uMouse.value.copy(host.pointer).addScalar(1).multiply(uResolution.value).divideScalar(2)
    material.drive(renderer)
    if (material.isLoading) host.invalidate()

    const receiver = host.events.connected as EventTarget | undefined
    const stage = { element: renderer.domElement, receiver, pick: (pointer: Vec2) => this.#pick(pointer, host) }
    // Once the host's frame is over. Any of its meshes may have moved too.
    if (events) queueMicrotask(() => events === this.#collector.events && events.follow(stage, true))
  }

  async #pick(pointer: Vec2, { gl, camera, scene }: RootState): Promise<ShapeHit | undefined> {
    if (!chainOf(this.mesh).every(({ visible }) => visible)) return undefined
    this.mesh.material.camera = camera
    const hit = await this.mesh.material.pick(gl, pointer)
    return hit && !isHidden(hit.point, pointer, camera, scene) ? hit : undefined
  }
}

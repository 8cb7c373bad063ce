import { type Drivable, type Host, isDrivable, Staged } from '@raymarch-kit/gpu'
import { Fetcher } from '@raymarch-kit/page'
import { RaymarchMaterial } from '@raymarch-kit/raymarch'
import type { Problems, Vec2 } from '@raymarch-kit/scene'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import { type FrameInput, MaterialDriver, type Picture } from '../drivers/MaterialDriver.ts'
import { SceneDriver } from '../drivers/SceneDriver.ts'
import type { CanvasOptions } from '../options.ts'
import { userMaterialModule } from './lazy-user-material.ts'

export interface CanvasFrame extends FrameInput {
  /** The container, in CSS pixels. */
  box: Vec2
  /** Whether motion is unwelcome, or too slow. */
  isStill: boolean
}

const drivableOf = (material: ShaderMaterial): Drivable =>
  isDrivable(material) ? material : new userMaterialModule.exports.UserMaterial(material)

/** What a canvas draws. A new material takes over only when it is ready, so there is always a picture to show. */
export class Content {
  options: CanvasOptions

  readonly #host: Host
  readonly #problems: Problems
  /** For the motions of the `uniforms` prop. */
  readonly #fetcher: Fetcher
  readonly #drivers = new Staged<MaterialDriver>((driver) => driver.release())

  constructor(host: Host, problems: Problems, options: CanvasOptions) {
    this.#host = host
    this.#problems = problems
    this.#fetcher = new Fetcher(problems, host.wake)
    this.options = options
  }

  /** The material that is shown. */
  get current(): Drivable | undefined {
    return this.#drivers.current?.drivable
  }

  /** The material that was last asked for. */
  get latest(): Drivable | undefined {
    return this.#drivers.latest?.drivable
  }

  /** Whether a scene or a material is still to come. */
  get isEmpty(): boolean {
    const { material, scene, children } = this.options
    return !material && !scene && !children
  }

  /** Whether the picture lags behind what was given, and will catch up by itself. */
  get isLoading(): boolean {
    const { children } = this.options
    return Boolean(
      (children && (children.current?.isLoading ?? true)) || this.latest?.isLoading || this.#fetcher.isFetching,
    )
  }

  get isVolatile(): boolean {
    const { current, next } = this.#drivers
    return Boolean(next ?? (current?.isVolatile || this.options.children?.current?.isVolatile))
  }

  get followsClock(): boolean {
    return this.#drivers.current?.followsClock ?? true
  }

  pictureAt(renderer: WebGLRenderer, input: CanvasFrame): Picture | undefined {
    const drivers = this.#drivers
    this.#choose(input)
    const write = (): void => drivers.latest?.write(this.options.uniforms ?? {}, input.frame, input)
    this.#problems.attempt('uniforms', () => this.#fetcher.attempt(write))
    if (this.#fetcher.isFetching) return undefined
    const fresh = drivers.next?.drive(renderer, input)
    if (fresh) drivers.promote()
    // The old material keeps moving while the new one compiles.
    return fresh ?? drivers.current?.drive(renderer, input)
  }

  /** Lets the shapes' handlers know what has been drawn. */
  followPointer(renderer: WebGLRenderer, { hasChanged }: Picture): void {
    const { current } = this.#drivers
    if (!(current instanceof SceneDriver)) return
    const { material } = current as SceneDriver
    const target = { element: this.#host.element, pick: (pointer: Vec2) => material.pick(renderer, pointer) }
    this.options.children?.current?.events?.follow(target, hasChanged)
  }

  /** Lets go of its materials. */
  clear(): void {
    this.#fetcher.stop()
    this.#drivers.propose(undefined)
    this.#drivers.promote()
  }

  #choose({ frame, box, isStill }: CanvasFrame): void {
    const { material, children, settings } = this.options
    const source = children?.current
    const scene = this.#problems.attempt('children', () => source?.sceneAt(frame, box, isStill)) ?? this.options.scene
    if (this.isEmpty) this.clear()
    if (material)
      this.#driverFor(
        (driver) => driver.material === material,
        () => new MaterialDriver(material, drivableOf(material), this.#host),
      )
    if (!scene) return
    const create = (): SceneDriver => new SceneDriver(new RaymarchMaterial(), this.#host)
    this.#driverFor((driver) => driver instanceof SceneDriver, create).show(scene, settings, source?.events)
  }

  /** Makes a driver that `fits` the latest one, by going back to the current one or by proposing another. */
  #driverFor<Driver extends MaterialDriver>(fits: (driver: MaterialDriver) => boolean, create: () => Driver): Driver {
    const { current, next } = this.#drivers
    if (current && fits(current)) this.#drivers.propose(undefined)
    else if (!next || !fits(next)) this.#drivers.propose(create())
    return this.#drivers.latest as Driver
  }
}

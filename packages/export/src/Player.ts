// Brings an export's own material to a frame, as a canvas would, and waits until nothing is missing from it.
import { isDrivable, UserMaterial } from '@raymarch-kit/gpu'
import { Fetcher } from '@raymarch-kit/page'
import { MaterialDriver, PageHost } from '@raymarch-kit/runtime'
import { type Frame, Problems, type Vec2 } from '@raymarch-kit/scene'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import type { Job } from './Job.ts'
import { check, type ExportOptions, NUMBER, POINTER } from './options.ts'
import { SceneCopy } from './SceneCopy.ts'
import type { Subject } from './subject.ts'

export interface PlayerSetup {
  readonly job: Job
  readonly subject: Subject
  readonly options: ExportOptions
  /** The whole picture's, in pixels. */
  readonly size: Vec2
}

export class Player<Material extends ShaderMaterial = ShaderMaterial> {
  readonly driver: MaterialDriver<Material>
  readonly #setup: PlayerSetup
  /** A failure that a canvas would only report, such as an image that doesn't load. An export would lack something. */
  #reported?: Error
  readonly #report = (error: Error): void => void (this.#reported ??= error)
  /** For the motions of a canvas's `uniforms` prop. */
  readonly #fetcher = new Fetcher(new Problems(this.#report), () => {})

  constructor(material: Material, setup: PlayerSetup) {
    const { job, subject } = (this.#setup = setup)
    const place = subject.element ?? document.documentElement
    // A shader would listen to its host's element for drags and keys, which are the page's.
    const element = (material instanceof SceneCopy && subject.element) || document.createElement('div')
    const host = new PageHost(element, place, { report: this.#report, wake: () => {} })
    this.driver = new MaterialDriver(material, isDrivable(material) ? material : new UserMaterial(material), host)
    job.defer(() => host.colors.dispose())
    job.defer(() => this.#fetcher.stop())
    job.defer(this.driver.release)
  }

  #frameAt(time: number): Frame {
    const { options, subject } = this.#setup
    const { pointer = subject.frame.pointer } = options
    return {
      time,
      pointer: typeof pointer === 'function' ? check('pointer', pointer(time), POINTER) : pointer,
      scroll: this.#scrollAt(time),
    }
  }

  #scrollAt(time: number, section?: string): number {
    const { scroll = this.#setup.subject.frame.scroll } = this.#setup.options
    return typeof scroll === 'function' ? check('scroll', scroll(time, section), NUMBER) : scroll
  }

  /** Resolves with what to put on the quad. Springs go by `springTime`, and without it are at rest. */
  async show(time: number, springTime?: number): Promise<ShaderMaterial> {
    const { job, subject, options, size } = this.#setup
    const { drivable, material } = this.driver
    const { renderer } = job.context
    // Making a context and writing a scene's shaders each take a while, so the page gets a turn between them.
    await job.breathe()
    const frame = this.#frameAt(time)
    if (material instanceof SceneCopy) {
      if (subject.children) material.scene = subject.children.stepTo(frame)
      if (options.scroll !== undefined) material.scrollOf = (section) => this.#scrollAt(time, section)
    }
    for (;;) {
      const picture = this.#drive(renderer, { frame, shaderTime: time, springTime, size })
      this.throwIfFailed()
      if (picture && !drivable.isLoading) return picture.material
      await job.pause()
    }
  }

  #drive(renderer: WebGLRenderer, input: Parameters<MaterialDriver['drive']>[1]): ReturnType<MaterialDriver['drive']> {
    const [{ subject }, fetcher] = [this.#setup, this.#fetcher]
    if (fetcher.isFetching || this.#reported) return undefined
    return fetcher.attempt(() => {
      this.driver.write(subject.uniforms ?? {}, input.frame, input)
      return this.driver.drive(renderer, input)
    })
  }

  throwIfFailed(): void {
    const error = this.#reported ?? this.driver.drivable.error
    if (error) throw error
  }
}

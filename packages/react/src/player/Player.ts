// One canvas's work for each frame, with no React in it.
import { Fence, isDrivable } from '@raymarch-kit/gpu'
import { CanvasPacing, Clock } from '@raymarch-kit/runtime'
import type { Vec2 } from '@raymarch-kit/scene'
import { PageColors } from '@raymarch-kit/page'
import { Problems } from '@raymarch-kit/scene'
import type { ShaderMaterial } from 'three'
import type { Context } from '../output/contexts.ts'
import { Screen } from '../output/Screen.ts'
import { Whereabouts } from '../page/Whereabouts.ts'
import { Captures } from './Captures.ts'
import { Content } from './Content.ts'
import { checkOptions, type PlayerOptions } from './options.ts'
import { reportLater } from './Problems.ts'

export interface PlayerState {
  /** `failed`: there is an error, and no earlier picture to keep showing. */
  phase: 'loading' | 'ready' | 'failed'
  error?: Error
}

export class Player {
  readonly screen: Screen

  readonly #whereabouts: Whereabouts
  readonly #colors: PageColors
  readonly #content: Content
  readonly #problems = new Problems((error) => this.#report(error))
  readonly #clock = new Clock()
  readonly #pacing: CanvasPacing
  readonly #captures = new Captures()
  readonly #onState: (state: PlayerState) => void
  #options: PlayerOptions = {}
  #state?: PlayerState
  #shader?: string
  #playing = false
  #now = 0

  /** `stage` lies inside `container`, and its children are the player's. */
  constructor(container: HTMLElement, stage: HTMLElement, onState: (state: PlayerState) => void) {
    this.#onState = onState
    this.#pacing = new CanvasPacing(stage.ownerDocument.defaultView!, (now, isDue) => this.#tick(now, isDue))
    this.screen = new Screen(stage, () => this.#pacing.noteLostContext())
    this.#colors = new PageColors(stage, () => {})
    this.#content = new Content(
      { element: container, readColor: this.#colors.read, wake: () => {}, report: this.#report },
      this.#problems,
    )
    this.#whereabouts = new Whereabouts(
      stage,
      () => this.#schedule(),
      () => this.#redrawResized(),
    )
  }

  /** Wrong options are reported, and the last good ones stay. */
  update(options: PlayerOptions): void {
    this.#options = { ...this.#options, onError: options.onError }
    this.#problems.attempt('props', () => {
      checkOptions(options)
      this.#options = options
    })
    this.#publish()
  }

  toBlob(type?: string, quality?: number): Promise<Blob> {
    const image = this.#captures.request(type, quality)
    this.#schedule()
    return image
  }

  dispose(): void {
    this.#playing = false
    this.#pacing.sleep()
    this.#captures.refuse('the canvas was unmounted.')
    this.#whereabouts.dispose()
    this.#content.dispose()
    this.screen.dispose()
  }

  get #still(): boolean {
    return this.#whereabouts.reducedMotion || this.#pacing.isFrozen
  }

  readonly #report = (error: Error): void => reportLater(error, this.#options.onError)

  #schedule(): void {
    const playing = this.#whereabouts.visible || this.#captures.waiting
    if (playing === this.#playing) return
    this.#playing = playing
    this.#clock.stop()
    if (!playing) return this.#pacing.sleep()
    this.#pacing.noteBackInView()
    this.#pacing.wake()
  }

  #tick(now: number, isDue: boolean): void {
    this.#now = now
    this.#clock.tick(now, this.#options, this.#still)
    if (isDue) this.#play()
  }

  #redrawResized(): void {
    if (!this.screen.hasPicture) return
    this.screen.crop()
    if (this.#playing) this.#play()
  }

  #play(): void {
    const wasCapturing = this.#captures.waiting
    if (this.#whereabouts.hasArea) this.#problems.attempt('frame', () => this.#drawIfChanged())
    else if (this.#whereabouts.measured) this.#captures.refuse('the canvas has no size.')
    const error = this.#problems.latest ?? this.#content.error
    if (error) this.#captures.refuse(error.message)
    this.#colors.sweep()
    this.#publish()
    if (wasCapturing) this.#schedule()
  }

  #drawIfChanged(): void {
    const context = this.screen.open(this.#now)
    if (!context) return
    const [whereabouts, still, size] = [this.#whereabouts, this.#still, this.#sizeFor(context)]
    if (!still) whereabouts.follow()
    const frame = { time: this.#clock.time, pointer: whereabouts.pointer, scroll: whereabouts.scroll }
    const moment = { frame, foldedTime: this.#clock.foldedTime, box: whereabouts.size, size, still }
    const picture = this.#content.pictureAt(context.renderer, moment, this.#options)

    if (picture && picture.material.fragmentShader !== this.#shader) {
      this.#shader = picture.material.fragmentShader
      this.#pacing.noteNewShader()
      if (String(this.#sizeFor(context)) !== String(size)) return this.#drawIfChanged()
    }

    const current = this.screen.isCurrent(context, size)
    // A new size changes any picture, which is no sign of motion.
    if (current || !picture) this.#pacing.noteChange(picture?.changed ?? false)
    if (!picture) return
    if (!current || picture.changed || this.#captures.waiting || this.#pacing.needsRedraw)
      this.#draw(context, picture.material, size)
    this.#content.followPointer(context.renderer, picture, this.#options)
  }

  #draw(context: Context, material: ShaderMaterial, size: Vec2): void {
    this.screen.draw(context, material, size)
    this.#pacing.noteDraw(() => new Fence(context.renderer))
    this.#captures.take(this.screen.canvas)
  }

  #sizeFor({ renderer }: Context): Vec2 {
    const { resolution, maxFps, material } = this.#options
    this.#pacing.settings = {
      resolution,
      maxFps,
      hasFeedback: material && isDrivable(material) && material.hasFeedback,
    }
    return this.#pacing.sizeFor({
      box: this.#whereabouts.size,
      pixelRatio: devicePixelRatio,
      longestSide: renderer.capabilities.maxTextureSize,
      isCapture: this.#captures.waiting,
    })
  }

  #publish(): void {
    const error = this.#problems.latest ?? this.#content.error
    const phase = this.screen.hasPicture ? 'ready' : error ? 'failed' : 'loading'
    if (phase !== this.#state?.phase || error !== this.#state.error) this.#onState((this.#state = { phase, error }))
  }
}

// One canvas's work for each frame. The shell fetches this module, and three with it.
import { Fence } from '@raymarch-kit/gpu'
import { windowOf } from '@raymarch-kit/page'
import type { Vec2 } from '@raymarch-kit/scene'
import { PageHost } from '../drivers/PageHost.ts'
import type { CanvasOptions } from '../options.ts'
import { ALLOWANCES, bufferSize } from '../pacing/buffer-size.ts'
import { CanvasPacing } from '../pacing/CanvasPacing.ts'
import { Clock, isClockRunning } from '../pacing/Clock.ts'
import { Captures } from './Captures.ts'
import { Content } from './Content.ts'
import type { Context } from './contexts.ts'
import type { EngineSite } from './contract.ts'
import { Screen } from './Screen.ts'
import { Viewport } from './Viewport.ts'

export class Engine {
  /** Keeps its last picture, while an export steps its children through other times. Call `wake` afterwards. */
  isHeld = false

  readonly #site: EngineSite
  readonly #screen: Screen
  readonly #viewport: Viewport
  readonly #host: PageHost
  readonly #content: Content
  readonly #pacing: CanvasPacing
  readonly #clock = new Clock()
  readonly #captures = new Captures()
  /** Whether it is in its window's frame loop. */
  #isAwake = false
  /** Whether something may have changed since the last frame. */
  #isDirty = true
  /** Set while it sleeps with its clock running, since nothing in its picture follows the clock. */
  #isCoasting = false
  #wasVisible = false
  #isDisposed = false
  #shader?: string
  #now = 0

  constructor(site: EngineSite, options: CanvasOptions) {
    const { container, stage, shadowRoot, problems, report } = (this.#site = site)
    this.#pacing = new CanvasPacing(windowOf(container), (now, isDue) => this.#tick(now, isDue))
    this.#screen = new Screen(stage.firstChild as HTMLCanvasElement, () => {
      this.#pacing.noteLostContext()
      this.wake()
      site.onChange()
    })
    this.#host = new PageHost(container, shadowRoot, { report, wake: this.wake })
    this.#content = new Content(this.#host, problems, options)
    this.#viewport = new Viewport(container, stage, {
      onVisibility: () => this.#followVisibility(),
      onResize: () => this.#redrawResized(),
      onInput: this.wake,
      onPrint: () => this.#drawForPrint(),
    })
  }

  get hasPicture(): boolean {
    return this.#screen.hasPicture
  }

  /** Whether its material still waits for something, such as a model or an image. */
  get isLoading(): boolean {
    return Boolean(this.#content.latest?.isLoading)
  }

  /** What is wrong with the material that it was last given. */
  get error(): Error | undefined {
    return this.#content.latest?.error
  }

  /** What an export needs to draw the same. */
  get parts(): { content: Content; clock: Clock; viewport: Viewport } {
    this.#catchUpClock()
    return { content: this.#content, clock: this.#clock, viewport: this.#viewport }
  }

  /** Asks for a frame. */
  readonly wake = (): void => {
    this.#catchUpClock()
    this.#isDirty = true
    this.#schedule()
  }

  update(options: CanvasOptions): void {
    this.#catchUpClock()
    this.#content.options = options
    this.wake()
  }

  toBlob(type?: string, quality?: number): Promise<Blob> {
    const image = this.#captures.request(type, quality)
    this.#content.options.children?.current?.catchUp()
    this.wake()
    return image
  }

  dispose(): void {
    this.#isDisposed = true
    this.#schedule()
    this.#captures.refuse('the canvas was unmounted.')
    this.#viewport.dispose()
    this.#content.clear()
    this.#host.colors.dispose()
    this.#screen.release()
  }

  get #isStill(): boolean {
    return this.#viewport.prefersReducedMotion || this.#pacing.isFrozen
  }

  /** Whether the next frame would be the same as the last, unless something calls `wake`. */
  get #isAtRest(): boolean {
    if (this.#isDirty) return false
    if (this.#screen.isUnsupported || this.#content.isEmpty) return true
    const isWatching = this.#content.isVolatile || this.#content.isLoading || this.#viewport.isZooming
    const isRefining = this.#content.current?.isRefining && this.#pacing.hasTimeToRefine
    const { options, followsClock } = this.#content
    // Motions that have ended start again if time runs backwards.
    const isPlaying = isClockRunning(options, this.#isStill) && (followsClock || options.speed! < 0)
    return !isWatching && !isRefining && !isPlaying && this.#pacing.isSettled
  }

  /** Joins the frame loop or leaves it. */
  #schedule(): void {
    const needsFrames =
      !this.#isDisposed && (this.#captures.areWaiting || (this.#viewport.isVisible && !this.#isAtRest))
    this.#isCoasting =
      !needsFrames &&
      this.#viewport.isVisible &&
      (this.#isAwake || this.#isCoasting) &&
      isClockRunning(this.#content.options, this.#isStill)
    if (needsFrames === this.#isAwake) return
    this.#isAwake = needsFrames
    if (!this.#isCoasting) this.#clock.stop()
    if (needsFrames) this.#pacing.wake()
    else this.#pacing.sleep()
  }

  #catchUpClock(): void {
    const now = windowOf(this.#site.container).performance.now()
    if (this.#isCoasting) this.#clock.tick(now, this.#content.options, false, Infinity)
  }

  #followVisibility(): void {
    const { isVisible } = this.#viewport
    if (isVisible && !this.#wasVisible) this.#pacing.noteBackInView()
    this.#wasVisible = isVisible
    this.wake()
  }

  #tick(now: number, isDue: boolean): void {
    this.#now = now
    this.#clock.tick(now, this.#content.options, this.#isStill)
    if (isDue && !this.isHeld) this.#play()
  }

  #redrawResized(): void {
    if (!this.hasPicture) return
    this.#screen.crop()
    if (this.#isAwake) this.#play()
  }

  /** A canvas that is out of view has no picture, or an old one. */
  #drawForPrint(): void {
    if (!this.#viewport.isVisible || !this.hasPicture) this.#play(true)
  }

  #play(isPrinting = false): void {
    const [viewport, captures, { problems }] = [this.#viewport, this.#captures, this.#site]
    this.#isDirty = false
    if (viewport.hasArea) problems.attempt('frame', () => this.#drawIfChanged(isPrinting))
    else if (viewport.isMeasured) captures.refuse('the canvas has no size.')
    const error = problems.latest ?? this.error
    if (error && (!this.#content.isLoading || this.#screen.isUnsupported)) captures.refuse(error.message)
    this.#host.colors.sweep()
    this.#site.onChange()
    this.#schedule()
  }

  #drawIfChanged(isPrinting: boolean): void {
    const [viewport, screen, content, pacing] = [this.#viewport, this.#screen, this.#content, this.#pacing]
    const context = screen.open(this.#now)
    if (!context) return
    const isStill = this.#isStill
    if (!isStill) viewport.followInput()
    viewport.followZoom()

    const isCapture = isPrinting || (this.#captures.areWaiting && !content.isLoading)
    const { size, detail } = this.#sizesFor(context, isCapture)
    const { current } = content
    const hadBackdrop = current?.hasBackdrop
    if (current?.detail && current.detail !== detail) {
      current.detail = detail
      screen.invalidate()
    }
    const picture = content.pictureAt(context.renderer, {
      frame: { time: this.#clock.time, pointer: viewport.pointer, scroll: viewport.scroll },
      shaderTime: this.#clock.foldedTime,
      springTime: isStill || content.options.time !== undefined ? undefined : this.#now / 1000,
      box: viewport.size,
      size,
      isStill,
      wait: isPrinting,
    })
    if (content.isEmpty) screen.hasPicture = false

    const hasNewShader = picture && picture.shader !== this.#shader
    if (hasNewShader) {
      this.#shader = picture.shader
      pacing.noteNewShader()
    }
    // Nothing is known of a new shader's cost, so its first frame may have to be smaller. A backdrop may have come or gone.
    const mayResize = hasNewShader || hadBackdrop !== content.current?.hasBackdrop
    if (mayResize && JSON.stringify(this.#sizesFor(context, isCapture)) !== JSON.stringify({ size, detail })) {
      screen.invalidate()
      return this.#drawIfChanged(isPrinting)
    }

    const isCurrent = screen.isCurrent(size)
    // A new size changes any picture, which is no sign of motion.
    if (isCurrent || !picture) pacing.noteChange(picture?.hasChanged ?? false)
    if (!picture) return
    if (!isCurrent || picture.hasChanged || pacing.needsRedraw) {
      screen.draw(context, picture.material, size)
      pacing.noteDraw(() => new Fence(context.renderer))
    }
    const isFinal = isCapture && !content.isLoading
    if ((isFinal || pacing.hasTimeToRefine) && content.current?.refine?.(context.renderer, isFinal))
      screen.draw(context, picture.material, size)
    if (isFinal) this.#captures.take(screen.canvas)
    content.followPointer(context.renderer, picture)
  }

  /** A backdrop keeps the device's pixels, and then only a share of them, `detail`, is traced. */
  #sizesFor(context: Context, isCapture: boolean): { size: Vec2; detail: number } {
    const paced = this.#sizeFor(context, isCapture)
    if (!this.#content.current?.hasBackdrop) return { size: paced, detail: 1 }
    const { size: box, pixelRatio } = this.#viewport
    const size = bufferSize(box, pixelRatio, ALLOWANCES.resting, 1, context.renderer.capabilities.maxTextureSize)
    return paced[1] < size[1] ? { size, detail: paced[1] / size[1] } : { size: paced, detail: 1 }
  }

  #sizeFor({ renderer }: Context, isCapture: boolean): Vec2 {
    const { resolution, maxFps } = this.#content.options
    const { size, pixelRatio, zoom } = this.#viewport
    const hasFeedback = this.#content.latest?.hasFeedback
    this.#pacing.settings = { resolution, maxFps, hasFeedback }
    // A size that the user chose, that an image is saved at or that buffers hold their state in owes nothing to a zoom.
    const followsZoom = typeof resolution !== 'number' && !isCapture && !hasFeedback
    return this.#pacing.sizeFor({
      box: size,
      pixelRatio: followsZoom ? zoom * pixelRatio : pixelRatio,
      longestSide: renderer.capabilities.maxTextureSize,
      isCapture,
    })
  }
}

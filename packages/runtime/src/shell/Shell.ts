// All of a canvas that runs before first paint: a few kilobytes, with nothing of three. It fetches the engine when the
// canvas nears the viewport, or else when the page is idle.
import { Fetcher, windowOf } from '@raymarch-kit/page'
import { isDevelopment, Problems } from '@raymarch-kit/scene'
import { type EngineSite, NO_WEBGL2, noImage } from '../engine/contract.ts'
import type { Engine } from '../engine/Engine.ts'
import { type CanvasOptions, checkOptions } from '../options.ts'
import { reportLater } from '../report.ts'
import { COVER, styleContainer } from './container.ts'
import { ErrorBar } from './ErrorBar.ts'
import { isolateCovered } from './isolate.ts'
import { engineModule, modulesOf } from './modules.ts'
import { whenIdle } from './when-idle.ts'

/** `failed`: there is an error, and no earlier picture to keep showing. */
export type Phase = 'loading' | 'ready' | 'failed'

const NEAR_VIEWPORT = '50%'

/** By their containers. A handle's `element` leads an export to its canvas. */
export const shells = /* @__PURE__ */ new WeakMap<object, Shell>()

export class Shell {
  readonly #container: HTMLElement
  readonly #stage: HTMLElement
  readonly #onPhase: (phase: Phase) => void
  readonly #report = (error: Error): void => reportLater(error, this.#options.onError)
  readonly #problems = new Problems(this.#report)
  readonly #fetcher = new Fetcher(this.#problems, () => this.#supplyEngine())
  readonly #errorBar = new ErrorBar()
  #options: CanvasOptions = { settings: {} }
  /** There while it is on a page that has a layout. */
  #site?: EngineSite & { document: Document; stops: (() => void)[] }
  #engine?: Engine
  #stopIsolating?: () => void
  #isWanted = false
  #phase?: Phase
  #error?: Error

  constructor(container: HTMLElement, onPhase: (phase: Phase) => void) {
    this.#container = container
    this.#onPhase = onPhase
    shells.set(container, this)
    this.#stage = container.appendChild(container.ownerDocument.createElement('div'))
    this.#stage.setAttribute('aria-hidden', 'true')
    Object.assign(this.#stage.style, COVER)
    this.#stage.appendChild(container.ownerDocument.createElement('canvas')).style.cssText =
      'display:block;width:100%;height:100%'
    this.#attach()
  }

  get canvas(): HTMLCanvasElement {
    return this.#stage.firstChild as HTMLCanvasElement
  }

  /** Wrong options are reported, and the last good ones stay. */
  update(options: CanvasOptions): void {
    this.#options = { ...this.#options, onError: options.onError, background: options.background }
    this.#problems.attempt('props', () => {
      checkOptions(options)
      this.#options = options
    })
    this.#followDocument()
    this.#isolate(Boolean(options.background))
    this.#supplyEngine()
  }

  /** Asks for a frame. */
  wake(): void {
    this.#engine?.wake()
  }

  async toBlob(type?: string, quality?: number): Promise<Blob> {
    return (await this.start()).toBlob(type, quality)
  }

  /** Its engine, even if it is far from the viewport. */
  async start(): Promise<Engine> {
    this.#want()
    const failure = await this.#fetcher.finish()
    if (!failure && this.#engine) return this.#engine
    throw noImage((failure ?? this.#problems.latest)?.message ?? 'the canvas is not on a page.')
  }

  dispose(): void {
    this.#detach()
    this.#errorBar.remove()
    this.#stage.remove()
  }

  #attach(): void {
    const [container, stage] = [this.#container, this.#stage]
    const view = windowOf(container)
    // A DOM that is only simulated, as in an app's unit tests, lays nothing out. There the canvas just stays loading.
    if (!view.ResizeObserver || !view.IntersectionObserver || !view.CSSStyleSheet.prototype.replaceSync) return
    const nearness = new view.IntersectionObserver(
      (entries) => {
        this.#followDocument()
        if (entries.at(-1)!.isIntersecting) this.#want()
      },
      { rootMargin: NEAR_VIEWPORT },
    )
    nearness.observe(stage)
    const stopWaiting = whenIdle(view, () => view.WebGL2RenderingContext && this.#want())
    this.#site = {
      container,
      stage,
      shadowRoot: styleContainer(container),
      problems: this.#problems,
      report: this.#report,
      onChange: () => this.#publish(),
      document: container.ownerDocument,
      stops: [stopWaiting, () => nearness.disconnect()],
    }
  }

  #detach(): void {
    this.#fetcher.stop()
    this.#isolate(false)
    this.#engine?.dispose()
    for (const stop of this.#site?.stops ?? []) stop()
    this.#site = this.#engine = undefined
    this.#isWanted = false
  }

  /** A portal's element may be moved into a popup or an iframe after its children have mounted. */
  #followDocument(): void {
    if (!this.#site || this.#site.document === this.#container.ownerDocument) return
    this.#detach()
    this.#attach()
    this.update(this.#options)
  }

  #isolate(isBackground: boolean): void {
    if (!isBackground) this.#stopIsolating?.()
    this.#stopIsolating =
      isBackground && this.#site ? (this.#stopIsolating ?? isolateCovered(this.#container)) : undefined
  }

  #want(): void {
    if (this.#isWanted || !this.#site) return
    this.#isWanted = true
    this.#supplyEngine()
  }

  /** Gives the engine the options once all the code that they need is there. Until then it keeps the earlier ones. */
  #supplyEngine(): void {
    const [site, options] = [this.#site, this.#options]
    if (site && this.#isWanted) {
      this.#problems.attempt('engine', () => {
        if (!windowOf(site.container).WebGL2RenderingContext) throw new Error(NO_WEBGL2)
        if (!this.#fetcher.require(modulesOf(options))) return
        this.#engine ??= new engineModule.exports.Engine(site, options)
        this.#engine.update(options)
      })
    }
    this.#publish()
  }

  #publish(): void {
    const error = this.#problems.latest ?? this.#engine?.error
    // A poster shows the whole scene, so it doesn't give way to a picture that still lacks a part.
    const keepsPoster =
      this.#phase !== 'ready' && this.#engine?.isLoading && this.#container.querySelector(':scope>picture')
    const phase = this.#engine?.hasPicture && !keepsPoster ? 'ready' : error ? 'failed' : 'loading'
    if (error !== this.#error && isDevelopment()) this.#errorBar.show(error, this.#container, this.#options.background)
    this.#error = error
    if (phase === this.#phase) return
    // At once, and not by a render, since a page may be about to print.
    this.#container.dataset.state = this.#phase = phase
    this.#onPhase(phase)
  }
}

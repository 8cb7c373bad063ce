// Draws the frames of an image or a video onto a 2D canvas, tile by tile.
import type { Vec2 } from '@raymarch-kit/scene'
import { type ShaderMaterial, Vector4 } from 'three'
import { partOf, type Progress } from '../progress.ts'
import { Player, type PlayerSetup } from '../Player.ts'
import { copyShader, shiftPixels } from './copy-shader.ts'
import { TiledScene } from './TiledScene.ts'
import { cutIntoTiles, MARGIN, type Tile } from './tiles.ts'

/** In milliseconds. A tile that is traced faster than this gets all its further samples at once. */
const QUICK_TRACE = 12
/** A shader that builds on its earlier frames is run at this rate, for at most this long, before its first picture. */
const WARM_UP = { fps: 60, seconds: 10 }

export interface PainterSetup extends PlayerSetup {
  /** A CSS colour that goes under the picture. */
  readonly background: string
  readonly refines: boolean
}

export class Painter {
  readonly canvas: HTMLCanvasElement
  readonly #setup: PainterSetup
  readonly #player: Player
  readonly #pen: CanvasRenderingContext2D
  readonly #tileOrigin = { value: new Vector4(0, 0, 0, 0) }

  constructor(setup: PainterSetup) {
    const { job, subject, size } = (this.#setup = setup)
    const [width, height] = size
    this.canvas = Object.assign(document.createElement('canvas'), { width, height })
    // Safari frees a canvas's memory only when it is resized.
    job.defer(() => (this.canvas.width = 0))
    this.#pen = this.canvas.getContext('2d')!
    this.#player = new Player(subject.scene ? new TiledScene(subject.scene, subject.orbit) : this.#copyShader(), setup)
  }

  /** Draws the first frame. */
  async start(time: number, progress: Progress): Promise<void> {
    const { drivable } = this.#player.driver
    const isSimulation = !this.#setup.subject.scene && (await this.#player.show(time)) && drivable.hasFeedback
    const steps = isSimulation ? Math.round(WARM_UP.fps * Math.min(Math.max(time, 0), WARM_UP.seconds)) : 0
    for (let step = 0; step < steps; step++) {
      // Drawing one pixel runs the buffers.
      const material = await this.#player.show(Math.max(0, time - (steps - step) / WARM_UP.fps))
      this.#draw(material, [1, 1], [0, 0, ...this.#setup.size])
      await this.#setup.job.finishDrawing()
      progress(step / (steps + 1))
    }
    await this.paint(time, 0, partOf(progress, steps / (steps + 1), 1))
  }

  /** `elapsed` is the seconds since the first frame, which springs go by. They start at rest. */
  async paint(time: number, elapsed: number, progress: Progress): Promise<void> {
    const { job, size, background } = this.#setup
    const material = await this.#player.show(time, elapsed)
    const scene = material instanceof TiledScene ? material : undefined
    const samples = scene?.samples ?? size
    const tiles = cutIntoTiles(samples)
    const pen = Object.assign(this.#pen, { fillStyle: background, imageSmoothingEnabled: false })
    pen.clearRect(0, 0, ...size)
    pen.fillRect(0, 0, ...size)
    for (const [index, tile] of tiles.entries()) {
      if (scene)
        await this.#traceTile(scene, tile, tiles.length > 1 ? MARGIN * (1 + Math.ceil(scene.reach / MARGIN)) : 0)
      else this.#shadeTile(material, tile)
      await job.finishDrawing()
      this.#player.throwIfFailed()
      this.#copy(tile, Math.max(size[0] / samples[0], size[1] / samples[1]))
      progress((index + 1) / tiles.length)
    }
    if (scene) scene.tile = undefined
  }

  #copyShader(): ShaderMaterial {
    const { job, subject, size } = this.#setup
    const { maxTextureSize } = job.context.renderer.capabilities
    if (Math.max(...size) > maxTextureSize)
      throw new Error(`This device can't run a shader at more than ${maxTextureSize} pixels a side.`)
    const copy = copyShader(subject.material!, Object.keys(subject.uniforms ?? {}))
    if (cutIntoTiles(size).length > 1) shiftPixels(copy, this.#tileOrigin)
    return copy
  }

  #shadeTile(material: ShaderMaterial, { x, y, width, height }: Tile): void {
    this.#tileOrigin.value.set(x, y, 0, 0)
    this.#draw(material, [width, height], [-x, -y, ...this.#setup.size])
  }

  /** An edge is smoothed from the pixels around it, so `margin` more are traced on each side, and thrown away. */
  async #traceTile(scene: TiledScene, { x, y, width, height }: Tile, margin: number): Promise<void> {
    const { job, refines } = this.#setup
    const traced = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
    const draw = (): void => this.#draw(scene, [width, height], [-margin, -margin, traced.width, traced.height])
    const start = performance.now()
    scene.tile = traced
    draw()
    if (!refines || !scene.isRefining) return
    await job.finishDrawing()
    // Slow samples go one by one, so that the page's own canvases get the GPU in between.
    const isQuick = performance.now() - start < QUICK_TRACE
    while (scene.isRefining && !scene.refine(job.context.renderer, isQuick)) await job.finishDrawing()
    draw()
  }

  #draw(material: ShaderMaterial, [width, height]: Vec2, viewport: readonly [number, number, number, number]): void {
    const { renderer, quad } = this.#setup.job.context
    const { domElement } = renderer
    if (domElement.width !== width || domElement.height !== height) renderer.setSize(width, height, false)
    renderer.setViewport(...viewport)
    quad.draw(renderer, material, null)
  }

  /** `scale` is the pixels in a sample. The 2D canvas counts its rows from the top. */
  #copy({ x, y, width, height }: Tile, scale: number): void {
    const [left, bottom, right, top] = [x, y, x + width, y + height].map((side) => Math.round(scale * side))
    const { domElement } = this.#setup.job.context.renderer
    this.#pen.drawImage(domElement, left, this.canvas.height - top, right - left, top - bottom)
  }
}

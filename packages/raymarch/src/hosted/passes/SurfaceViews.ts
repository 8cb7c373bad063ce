import { generateShaders, shader } from '@raymarch-kit/compiler'
import { ChangeWatch, createTarget, Pass, prepareTarget } from '@raymarch-kit/gpu'
import { RGIntegerFormat, UnsignedIntType, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { Lens } from '../../Lens.ts'
import type { LiveScene } from '../../LiveScene.ts'
import { aspectOf, type HostCamera, lookThrough } from '../host-camera.ts'
import { shapesRect } from '../shapes-rect.ts'
import main from './surface.glsl'

/** A view's target grows in steps of this many texels, so that moving shapes don't resize it on every frame. */
const SIZE_STEP = 128
/** A view that this many draws have passed over is freed. Four point lights take 24 on each frame. */
const MOST_IDLE_DRAWS = 128

/** One draw of a host's that wants the shapes' surface, and not their colour. */
export interface SurfaceRequest {
  readonly camera: HostCamera
  /** Tells apart the parts of a cube or an atlas, which may share one camera. */
  readonly face: string
  /** In texels. */
  readonly size: readonly number[]
  readonly showsPlanes: boolean
  readonly needsNormals: boolean
  /** The share of the way through a solid at which its depth is taken. */
  readonly sinking: number
}

interface View {
  readonly target: WebGLRenderTarget
  readonly watch: ChangeWatch
  lastDraw: number
}

export const createSurfacePass = ({ program, constants }: LiveScene): Pass =>
  new Pass(shader(generateShaders(program, { constants }).surfaceSource, main))

/** The shapes' surface from each camera that asks: only where they are, and traced again only when something changes. */
export class SurfaceViews {
  readonly #views = new Map<string, View>()
  readonly #lens = new Lens()
  #draws = 0

  /**
   * Returns the uniforms of stand-in.glsl, or nothing if no shape is in view. `revision` changes whenever the shapes do.
   * It works only inside a render.
   */
  trace(
    renderer: WebGLRenderer,
    { camera, face, size, showsPlanes, needsNormals, sinking }: SurfaceRequest,
    scene: { live: LiveScene; pass: Pass; uniforms: object; revision: number },
  ): object | undefined {
    const { live, pass } = scene
    const [width, height] = size
    const lens = this.#lens
    const square = [height * aspectOf(camera), height]
    const rmEyeOffset = lookThrough(lens, camera, square, live.checked)
    const film = showsPlanes && live.bindings.planes.length > 0 ? [-1, -1, 1, 1] : shapesRect(live, lens, square)
    const [left, bottom, right, top] = film.map((side, at) =>
      (at < 2 ? Math.floor : Math.ceil)((size[at % 2] * (side + 1)) / 2),
    )
    if (right <= left || top <= bottom) return undefined

    const { target, watch } = this.#take(`${camera.id} ${face} ${showsPlanes} ${needsNormals}`)
    const roomFor = (texels: number, room: number): number =>
      texels > room || texels < room - 2 * SIZE_STEP ? SIZE_STEP * Math.ceil(texels / SIZE_STEP) : room
    const isEmpty = prepareTarget(
      renderer,
      target,
      roomFor(right - left, target.width),
      roomFor(top - bottom, target.height),
    )
    const own = {
      rmEyeOffset,
      rmToLens: [left, bottom, square[0] / width, 1],
      rmWanted: [Number(showsPlanes), Number(needsNormals), sinking],
    }
    if (watch.changed([lens, own, right, top, pass.id, scene.revision]) || isEmpty) {
      target.viewport.set(0, 0, right - left, top - bottom)
      pass.draw(renderer, target, Object.assign({}, scene.uniforms, lens, own))
    }
    return {
      rmSurfaces: target.texture,
      rmShapesRect: [left, bottom, right, top].map((side, at) => (2 * side) / size[at % 2] - 1),
      rmToTexels: [width / 2, height / 2, width / 2 - left, height / 2 - bottom],
      rmCameraToWorld: camera.matrixWorld,
    }
  }

  dispose(): void {
    for (const { target } of this.#views.values()) target.dispose()
    this.#views.clear()
  }

  #take(key: string): View {
    const view = this.#views.get(key) ?? {
      target: createTarget({ format: RGIntegerFormat, type: UnsignedIntType }),
      watch: new ChangeWatch(),
      lastDraw: 0,
    }
    view.lastDraw = ++this.#draws
    this.#views.set(key, view)
    for (const [other, { target, lastDraw }] of this.#views) {
      if (this.#draws - lastDraw <= MOST_IDLE_DRAWS) continue
      target.dispose()
      this.#views.delete(other)
    }
    return view
  }
}

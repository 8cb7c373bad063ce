import { shader } from '@raymarch-kit/compiler'
import { createTarget, Pass, prepareTarget, readBytes, renderNothing } from '@raymarch-kit/gpu'
import type { SceneNode } from '@raymarch-kit/scene'
import { Vector3, type WebGLRenderer } from 'three'
import type { LensUniforms } from '../Lens.ts'
import type { CompiledScene } from '../LiveScene.ts'
import type { FieldUniforms } from '../SceneUniforms.ts'
import main from './pick.glsl'

/** As many as pick.glsl writes. */
const NUMBERS = 8

interface PickUniforms extends FieldUniforms, LensUniforms {
  /** A pixel, and how far ahead of the eye the ray starts. */
  rmPicked: readonly number[]
}

export type PickPass = Pass<PickUniforms>

export interface ShapeHit {
  /** The shape whose surface it is: in a blend the nearest one, and on a carved face the one that carved it. */
  readonly node: SceneNode
  /** In the world. */
  readonly point: Vector3
  /** A unit vector that leaves the surface, in the world. */
  readonly normal: Vector3
  /** From the eye. */
  readonly distance: number
}

/** Lets a `RaymarchMaterial` tell what is under the pointer, by one ray that is read without waiting for the GPU. */
export class Picker {
  readonly #target = createTarget({})

  createPass(surfaceSource: string): PickPass {
    return new Pass(shader(surfaceSource, main))
  }

  async read(
    renderer: WebGLRenderer,
    pass: PickPass,
    uniforms: PickUniforms,
    { bindings: { shapes }, checked }: CompiledScene,
  ): Promise<ShapeHit | undefined> {
    const target = this.#target
    // The scene's origin may move on before the answer comes.
    const origin = new Vector3().fromArray(checked.origin)
    prepareTarget(renderer, target, NUMBERS, 1)
    renderNothing(renderer, target, () => pass.draw(renderer, target, uniforms))
    const bytes = await readBytes(renderer, target)
    const numbers = new Float32Array(bytes.buffer)
    const [distance, id] = [numbers[3], Math.round(numbers[7])]
    const node = shapes.at(id)?.source
    // An eye inside a shape points at nothing.
    if (!node || id < 0 || distance <= 0) return undefined
    return {
      node,
      distance,
      point: new Vector3().fromArray(numbers).add(origin),
      normal: new Vector3().fromArray(numbers, 4),
    }
  }

  dispose(): void {
    this.#target.dispose()
  }
}

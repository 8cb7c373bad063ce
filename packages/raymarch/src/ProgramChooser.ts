import { compile, type CompileOptions, type Program } from '@raymarch-kit/compiler'
import type { CheckedScene } from '@raymarch-kit/scene'

/**
 * Compiles a scene's fixed values in as constants, until one of them turns out to change. From then on a scene of
 * that structure keeps them all in uniforms, so dragging a slider costs one compile at most.
 */
export class ProgramChooser {
  #structure?: string
  #baked?: string

  choose(scene: CheckedScene, options: CompileOptions): Program {
    const baked = compile(scene, { ...options, bakes: true })
    if (baked.traceShader === this.#baked) return baked
    const live = compile(scene, options)
    const isKnown = live.traceShader === this.#structure
    this.#structure = live.traceShader
    this.#baked = isKnown ? undefined : baked.traceShader
    return isKnown ? live : baked
  }
}

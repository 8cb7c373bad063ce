// One scene on its way to the GPU: checked, compiled, and read again on every frame.
import { fitted, type UniformValues, writeUniforms } from '@raymarch-kit/gpu'
import type { Program } from '@raymarch-kit/compiler'
import { type CheckedScene, type ValueContext, ValueError } from '@raymarch-kit/scene'
import type { IUniform } from 'three'

export class LiveScene {
  readonly checked: CheckedScene
  readonly program: Program
  /** For each `glsl` node, the values of its own uniforms. */
  readonly userUniforms: readonly Record<string, IUniform>[]

  /** Throws if a `glsl` node's uniforms are wrong, so that such a scene never replaces a good one. */
  constructor(checked: CheckedScene, program: Program, context: ValueContext) {
    this.checked = checked
    this.program = program
    this.userUniforms = program.userParts.map(() => ({}))
    program.values.write()
    this.#readUserUniforms(context)
  }

  refresh(context: ValueContext): void {
    if (this.checked.refresh(context)) this.program.values.write()
    this.#readUserUniforms(context)
  }

  #readUserUniforms({ frame, cssColor }: ValueContext): void {
    this.program.userParts.forEach(({ path, uniforms: given, reading }, index) => {
      const own = this.userUniforms[index]
      try {
        writeUniforms(own, given as UniformValues, frame, cssColor, `${path}.uniforms`)
        for (const [name, uniform] of Object.entries(own))
          uniform.value = fitted(name, uniform.value, reading.uniformTypes.get(name)!, `${path}.uniforms`)
      } catch (error) {
        if (error instanceof ValueError)
          error.mayPass = Object.values(given).some((value) => typeof value === 'function')
        throw error
      }
    })
  }
}

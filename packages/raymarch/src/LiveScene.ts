import type { Bindings, Constants, Program, Viewpoint } from '@raymarch-kit/compiler'
import { fitted, type UniformValues, writeUniforms } from '@raymarch-kit/gpu'
import {
  type CheckedNode,
  type CheckedScene,
  isVolatile,
  type Scene,
  type ValueContext,
  ValueError,
} from '@raymarch-kit/scene'
import type { IUniform } from 'three'
import { areSameConstants, ProgramValues, readConstants } from './ProgramValues.ts'

export interface CompiledScene {
  readonly checked: CheckedScene
  readonly program: Program
  readonly bindings: Bindings
  /** Set if its shaders have the values that don't move compiled in. */
  readonly constants?: Constants
}

const uniformsOf = ({ values }: CheckedNode): UniformValues => (values.uniforms.input ?? {}) as UniformValues

/** A compiled scene with its numbers, which follow the frame and the user's edits. */
export class LiveScene implements CompiledScene {
  readonly checked: CheckedScene
  readonly program: Program
  readonly bindings: Bindings
  readonly constants?: Constants
  readonly values: ProgramValues
  /** For each `glsl` node, the values of its own uniforms. */
  readonly userUniforms: readonly Record<string, IUniform>[]

  /** Throws if a `glsl` node's uniforms are wrong, so that such a scene never replaces a good one. */
  constructor({ checked, program, bindings, constants }: CompiledScene, context: ValueContext) {
    this.checked = checked
    this.program = program
    this.bindings = bindings
    this.constants = constants
    this.values = new ProgramValues(program, bindings, constants)
    this.userUniforms = program.userCode.map(() => ({}))
    this.#readUserUniforms(context)
  }

  /** Whether its picture may change unannounced. No event tells of every change in `uScroll`. */
  get isVolatile(): boolean {
    return (
      this.checked.isVolatile ||
      this.program.userCode.some(({ frameUniforms }) => frameUniforms.includes('uScroll')) ||
      this.bindings.userNodes.some((node) => Object.values(uniformsOf(node)).some(isVolatile))
    )
  }

  refresh(context: ValueContext): void {
    if (this.checked.refresh(context)) this.values.write('moving')
    this.#readUserUniforms(context)
  }

  /** Whether it is seen so far from the world's origin that it should have been checked as a shifted scene. */
  get needsShift(): boolean {
    return !this.checked.isShifted && this.bindings.scale.origin.some(Boolean)
  }

  /** Fits its default lengths and its origin to the view, and says whether the origin has moved. */
  follow(view: Viewpoint, context: ValueContext): boolean {
    const { checked, values } = this
    const { scale } = this.bindings
    if (scale.measure(checked, values.grids, view)) values.write('all')
    if (!checked.isShifted || String(scale.origin) === String(checked.origin)) return false
    checked.origin = scale.origin
    this.refresh(context)
    return true
  }

  /** Becomes `scene` if that is right and needs no other shaders, and says whether it did. */
  patch(scene: Scene, context: ValueContext): boolean {
    const isTaken = this.checked.patch(scene, context, () => {
      this.#readUserUniforms(context)
      return !this.constants || areSameConstants(this.constants, readConstants(this.bindings))
    })
    if (isTaken) this.values.write('all')
    return isTaken
  }

  #readUserUniforms(context: ValueContext): void {
    const { frame, cssColor } = context
    this.bindings.userNodes.forEach((node, index) => {
      const [given, own, path] = [uniformsOf(node), this.userUniforms[index], `${node.path}.uniforms`]
      const { uniformTypes } = this.program.userCode[index]
      context.space = node.placement.parent
      try {
        writeUniforms(own, given, frame, cssColor, path)
        for (const [name, uniform] of Object.entries(own)) {
          uniform.value = fitted(name, uniform.value, uniformTypes[name], path)
        }
      } catch (error) {
        const hasFunction = Object.values(given).some((value) => typeof value === 'function')
        if (error instanceof ValueError) error.mayPass = hasFunction
        throw error
      }
    })
  }
}

import { contextOf, type Frame, isLive, TRANSFORM, Value, type ValueContext } from '@raymarch-kit/scene'
import { Matrix4, type Object3D } from 'three'
import { TRANSFORM_PARTS } from './fixed-transform.ts'

const FIELDS = [...TRANSFORM_PARTS, 'matrix'] as const

type TransformField = keyof typeof TRANSFORM
type Fields = Record<string, unknown>

/** Gives an object's own matrix on each frame, after following the props that move. */
export class TransformFollower {
  readonly #object: Object3D
  readonly #fields: Fields
  readonly #path: string
  /** The props that are given. They are read on the first frame, where a wrong one is reported like any other value. */
  #values?: Partial<Record<TransformField, Value>>
  #matrix?: Matrix4

  constructor(object: Object3D, fields: Fields, path: string) {
    this.#object = object
    this.#fields = fields
    this.#path = path
  }

  /** Whether a new follower with these arguments would do the same. */
  follows(object: Object3D, fields: Fields, path: string): boolean {
    const values = this.#values
    if (!values || object !== this.#object || path !== this.#path) return false
    return FIELDS.every((name) => values[name]?.holds(fields[name]) ?? fields[name] === undefined)
  }

  matrixAt(frame: Frame): Matrix4 {
    const object = this.#object
    const context = contextOf(frame)
    const isFirst = !this.#values
    const values = (this.#values ??= this.#read(context))
    const refresh = (value: Value): boolean => !isFirst && value.moves && value.refresh(context)
    if (values.matrix) {
      refresh(values.matrix)
      return (this.#matrix ??= new Matrix4()).fromArray(values.matrix.numbers)
    }
    for (const name of TRANSFORM_PARTS) {
      const value = values[name]
      // A function or a motion overrules a ref on every frame. Anything else does so only when it changes.
      if (value && (refresh(value) || [value.input].flat().some(isLive))) {
        object[name].set(value.numbers[0], value.numbers[1], value.numbers[2])
      }
    }
    if (object.matrixAutoUpdate) object.updateMatrix()
    return object.matrix
  }

  #read(context: ValueContext): Partial<Record<TransformField, Value>> {
    const values: Partial<Record<TransformField, Value>> = {}
    for (const name of FIELDS) {
      const input = this.#fields[name]
      if (input !== undefined) values[name] = new Value(TRANSFORM[name], input, this.#path, name, context)
    }
    return values
  }
}

import { contextWithoutCss, type Frame, TRANSFORM, Value } from '@raymarch-kit/scene'
import { Matrix4, type Object3D } from 'three'

const PARTS = ['position', 'rotation', 'scale'] as const

type Fields = Record<string, unknown>

/** The parts of a transform that R3F can put on the object, where they stay until the prop or a ref changes them. */
export function fixedTransform(fields: Fields): Fields {
  const transform: Fields = {}
  for (const name of PARTS) {
    const given = fields[name] as { x?: number; y?: number; z?: number } | number[] | number | null | undefined
    if (typeof given === 'number' || Array.isArray(given)) transform[name] = given
    else if (given?.x !== undefined) transform[name] = [given.x, given.y, given.z]
  }
  return transform
}

/** Returns a function that gives the object's own matrix on a frame, after following the props that move. */
export function followTransform(object: Object3D, fields: Fields, path: string): (frame: Frame) => Matrix4 {
  let values: Record<string, Value> | undefined
  const explicit = new Matrix4()
  return (frame) => {
    const context = contextWithoutCss(frame)
    const isFirst = !values
    values ??= Object.fromEntries(
      Object.entries(TRANSFORM).map(([name, parameter]) => [
        name,
        new Value(parameter, fields[name], path, name, context),
      ]),
    )
    const changed = (value: Value): boolean => !isFirst && value.moves && value.refresh(context)
    if (values.matrix.given) {
      changed(values.matrix)
      return explicit.fromArray(values.matrix.numbers)
    }
    for (const name of PARTS) {
      const [value, isFunction] = [values[name], typeof fields[name] === 'function']
      if (changed(value) || isFunction) object[name].set(value.numbers[0], value.numbers[1], value.numbers[2])
    }
    if (object.matrixAutoUpdate) object.updateMatrix()
    return object.matrix
  }
}

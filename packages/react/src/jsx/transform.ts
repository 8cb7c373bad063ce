import { contextWithoutCss, type Frame, TRANSFORM, Value } from '@raymarch-kit/scene'
import { Matrix4, type Object3D } from 'three'
import { TRANSFORM_PARTS } from './fixed-transform.ts'

type Fields = Record<string, unknown>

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
    for (const name of TRANSFORM_PARTS) {
      const [value, isFunction] = [values[name], typeof fields[name] === 'function']
      if (changed(value) || isFunction) object[name].set(value.numbers[0], value.numbers[1], value.numbers[2])
    }
    if (object.matrixAutoUpdate) object.updateMatrix()
    return object.matrix
  }
}

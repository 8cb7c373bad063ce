// The user's own uniforms: plain values or functions of the frame, turned into what three uploads.
import { type Frame, type Live, unexpected, valueAt, type Vec3 } from '@raymarch-kit/scene'
import type { Color, IUniform, Matrix3, Matrix4, Texture, Vector2, Vector3, Vector4 } from 'three'

/** A string is a CSS colour, and reaches the shader as linear RGB. */
export type UniformValue =
  | number
  | boolean
  | string
  | ArrayLike<number>
  | readonly (Vector2 | Vector3 | Vector4 | Color | Texture)[]
  | Vector2
  | Vector3
  | Vector4
  | Matrix3
  | Matrix4
  | Color
  | Texture
  | null

export type UniformValues = Readonly<Record<string, Live<UniformValue>>>

/** Writes this frame's `values` into `uniforms`, adding those that it lacks. `path` names them in an error. */
export function writeUniforms(
  uniforms: Record<string, IUniform>,
  values: UniformValues,
  frame: Frame,
  cssColor: (css: string) => Vec3 | undefined,
  path = 'uniforms',
): void {
  for (const name in values) {
    const given = valueAt(values[name], frame, `${path}.${name}`)
    const value = typeof given === 'string' ? cssColor(given) : given
    if (value === undefined || [value].flat().some(Number.isNaN)) {
      throw unexpected(`${path}.${name}`, 'a number, a list of numbers, a colour or a texture', given)
    }
    if (Object.hasOwn(uniforms, name)) uniforms[name].value = value
    else uniforms[name] = { value }
  }
}

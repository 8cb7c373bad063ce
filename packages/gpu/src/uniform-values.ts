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
    const given = valueAt(values[name], frame)
    const value = typeof given === 'string' ? cssColor(given) : given
    if (value === undefined || [value].flat().some(Number.isNaN)) {
      throw unexpected(`${path}.${name}`, 'a number, a list of numbers, a colour or a texture', given)
    }
    if (Object.hasOwn(uniforms, name)) uniforms[name].value = value
    else uniforms[name] = { value }
  }
}

/** Tells whether uniform values differ from those that it saw last, even if they were changed in place. */
export class UniformWatch {
  readonly #seen: unknown[] = []
  #next = 0
  #changed = false

  changed(values: object): boolean {
    this.#next = 0
    this.#changed = false
    this.#visit(values)
    this.#changed ||= this.#seen.length !== this.#next
    this.#seen.length = this.#next
    return this.#changed
  }

  #visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return this.#compare(value)
    if ('isTexture' in value) {
      const texture = value as Texture
      this.#compare(texture)
      // Nothing tells when a render target has been drawn into, so it always counts as new.
      this.#compare(texture.isRenderTargetTexture ? {} : texture.version)
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>
      for (let index = 0; index < list.length; index++) this.#visit(list[index])
    } else {
      for (const name in value) this.#visit(value[name as keyof object])
    }
  }

  #compare(value: unknown): void {
    this.#changed ||= !Object.is(this.#seen[this.#next], value)
    this.#seen[this.#next++] = value
  }
}

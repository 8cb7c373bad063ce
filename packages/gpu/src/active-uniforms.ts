import type { Material, WebGLRenderer } from 'three'
import { programOf } from './link.ts'

/** GLSL's numeric types, by the names of WebGL's constants for them. */
const TYPES = {
  FLOAT: 'float',
  FLOAT_VEC2: 'vec2',
  FLOAT_VEC3: 'vec3',
  FLOAT_VEC4: 'vec4',
  INT: 'int',
  INT_VEC2: 'ivec2',
  INT_VEC3: 'ivec3',
  INT_VEC4: 'ivec4',
  UNSIGNED_INT: 'uint',
  BOOL: 'bool',
  FLOAT_MAT2: 'mat2',
  FLOAT_MAT3: 'mat3',
  FLOAT_MAT4: 'mat4',
} as const

/** The uniforms that a linked material's shaders really use, each with its type if it is an array of numbers. */
export function activeUniformsOf(renderer: WebGLRenderer, material: Material): Map<string, string | undefined> {
  const gl = renderer.getContext()
  const { program } = programOf(renderer, material)!
  const uniforms = new Map<string, string | undefined>()
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number; index-- > 0;) {
    const { name = '', size, type } = gl.getActiveUniform(program, index) ?? {}
    const itemType = Object.entries(TYPES).find(([constant]) => gl[constant as keyof typeof TYPES] === type)?.[1]
    uniforms.set(name.split(/[.[]/)[0], itemType && /^\w+\[0\]$/.test(name) ? `${itemType}[${size}]` : undefined)
  }
  return uniforms
}

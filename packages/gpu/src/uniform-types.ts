// The user's own uniforms, checked against the types that the shader gives them.
import { unexpected } from '@raymarch-kit/scene'

const TYPE_BY_LENGTH: Record<number, string | undefined> = { 2: 'vec2', 3: 'vec3', 4: 'vec4', 9: 'mat3', 16: 'mat4' }

/** An array of unknown length is filled up to this many items. WebGL ignores those that the shader has no room for. */
const LONGEST_ARRAY = 1024
/** No device has room for more, so a longer array never links. */
const MOST_UNIFORM_VECTORS = 16_384

/** How many numbers a value holds, or 0 for a texture. */
function lengthOf(value: unknown): number {
  if (typeof value !== 'object') return 1
  if (value === null || 'isTexture' in value) return 0
  if ('elements' in value) return (value.elements as number[]).length
  return Array.from(value as Iterable<number>).length
}

/** The GLSL type that suits a value best. */
export function typeOf(value: unknown): string | undefined {
  const length = lengthOf(value)
  if (length === 0)
    return Object(value).isCubeTexture ? 'samplerCube' : Object(value).isData3DTexture ? 'sampler3D' : 'sampler2D'
  if (typeof value !== 'object') return typeof value === 'boolean' ? 'bool' : 'float'
  const [first] = Array.isArray(value) ? value : []
  return typeof first === 'object' ? `${typeOf(first)}[${length}]` : (TYPE_BY_LENGTH[length] ?? `float[${length}]`)
}

/** What an unset uniform holds. It is `undefined` for an array or a struct. */
export function zeroOf(type: string): number | number[] | null | undefined {
  if (/^(?:float|u?int|bool)$/.test(type)) return 0
  if (/^[iu]?sampler\w+$/.test(type)) return null
  const [, shape, size] = /^(?:[iub]?(vec)|mat)(\d)$/.exec(type) ?? []
  return size ? Array<number>(shape ? Number(size) : Number(size) ** 2).fill(0) : undefined
}

/** three.js would throw in the middle of its render on a value that doesn't. */
export function fits(value: unknown, type: string): boolean {
  const zero = zeroOf(type)
  return zero === undefined ? typeof value === 'object' && value !== null : lengthOf(value) === lengthOf(zero)
}

/** The numbers of a list of numbers, of lists, or of three's vectors, colours and matrices. */
function numbersOf(value: unknown, found: unknown[] = []): unknown[] {
  const items = typeof value === 'object' && ((value as { elements?: number[] } | null)?.elements ?? value)
  if (items && Symbol.iterator in items) for (const item of items as Iterable<unknown>) numbersOf(item, found)
  else found.push(value)
  return found
}

/**
 * `value` as three.js can upload it to a uniform of that `type`, such as `vec3`, `vec3[4]` or `vec3[]`. An array's is
 * flattened, since three throws on a nested list, and filled up with zeros, since WebGL leaves the rest as it was.
 */
export function fitted(name: string, value: unknown, type: string, path = 'uniforms'): unknown {
  const refusal = (): Error => unexpected(`${path}.${name}`, `a value for the shader's ${type}`, value)
  if (!fits(value, type)) throw refusal()
  const [, itemType = '', length] = /^(\w+)\[(\d*)\]$/.exec(type) ?? []
  const item = zeroOf(itemType)
  const items = Math.min(Number(length || LONGEST_ARRAY), MOST_UNIFORM_VECTORS)
  if (item === null && length) return Array.from({ length: items }, (_, at) => (value as unknown[])[at] ?? null)
  if (item === undefined || item === null) return value
  const numbers = numbersOf(value)
  const isNumber = (part: unknown): boolean => typeof part === 'boolean' || (typeof part === 'number' && !isNaN(part))
  if (numbers.length % lengthOf(item) !== 0 || !numbers.every(isNumber)) throw refusal()
  const wanted = items * lengthOf(item)
  while (numbers.length < wanted) numbers.push(0)
  return numbers
}

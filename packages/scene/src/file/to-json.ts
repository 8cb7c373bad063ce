// A copy of a scene that holds nothing but JSON. What JSON can't hold is refused by its path, and never dropped.
import { unexpected, ValueError } from '../errors.ts'
import { pathTo } from '../fields.ts'
import { MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY } from './limits.ts'

export type Json = null | boolean | number | string | Json[] | { [name: string]: Json }

/** True for an object literal of any window, and for one with no prototype. */
export function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** The numbers of a typed array, or of one of three's colours, vectors, angles or matrices. The kit takes a list for each. */
export function numbersOf(value: object): number[] | undefined {
  if ('isEuler' in value) return [...(value as unknown as Iterable<number>)].slice(0, 3)
  const items: unknown = 'elements' in value ? value.elements : value
  const list = Symbol.iterator in Object(items) ? [...(items as Iterable<unknown>)] : []
  return list.length > 0 && list.every((item) => typeof item === 'number') ? list : undefined
}

/** React's refs have this one field. A uniform may have the same name, but it holds numbers or a colour. */
function isRef(value: { current?: unknown }): boolean {
  const { current } = value
  return Object.keys(value).join() === 'current' && typeof (current ?? {}) === 'object' && !Array.isArray(current)
}

/** What a value is, in words, if only a running program can hold it. */
export function describeLiveObject(value: object): string | undefined {
  if ('isTexture' in value) return 'a texture'
  if ('isBufferGeometry' in value) return 'a geometry'
  if ('nodeType' in value) return 'an element'
  if ('get' in value && typeof value.get === 'function') return 'a value with a get()'
  if (isPlainObject(value)) return isRef(value) ? 'a ref' : undefined
  return numbersOf(value) ? undefined : `a ${value.constructor.name || 'class instance'}`
}

const ADVICE: Record<string, string | undefined> = {
  'a function': 'a motion',
  'a value with a get()': 'a motion',
  'a texture': "an image's URL",
  'a geometry': "a model's URL",
  'a ref': 'a CSS selector',
}

function cannotHold(path: string, what: string): ValueError {
  const advice = ADVICE[what]
  return new ValueError(path || 'scene', `a file can't hold ${what}${advice ? `; use ${advice} in its place` : ''}`)
}

export function toJson(scene: unknown): Json {
  const ancestors = new Set<object>()
  let count = 0

  function copy(value: unknown, path: string): Json {
    if (++count > MAX_VALUES) throw new ValueError(path, TOO_MANY)
    // A gap in a list stays, so that the paths of the items after it do too.
    if (value === undefined || value === null) return null
    if (typeof value === 'string' || typeof value === 'boolean') return value
    if (typeof value === 'number') {
      if (!Number.isFinite(value)) throw unexpected(path || 'scene', 'a finite number', value)
      // JSON has no -0.
      return value + 0
    }
    if (typeof value !== 'object') throw cannotHold(path, `a ${typeof value}`)
    if (ancestors.has(value)) throw new ValueError(path, 'a cycle: this is inside itself')
    if (ancestors.size >= MAX_DEPTH) throw new ValueError(path, TOO_DEEP)
    ancestors.add(value)
    const copied = Array.isArray(value) ? copyList(value, path) : copyObject(value, path)
    ancestors.delete(value)
    return copied
  }

  function copyList(list: readonly unknown[], path: string): Json[] {
    return Array.from(list, (item, index) => copy(item, `${path}[${index}]`))
  }

  function copyObject(object: object, path: string): Json {
    const live = describeLiveObject(object)
    if (live) throw cannotHold(path, live)
    if (!isPlainObject(object)) return copyList(numbersOf(object)!, path)
    const fields: Record<string, Json> = {}
    for (const [name, value] of Object.entries(object)) {
      if (name === '__proto__') throw new ValueError(pathTo(path, name), 'unknown field')
      if (value !== undefined) fields[name] = copy(value, pathTo(path, name))
    }
    return fields
  }

  return copy(scene, '')
}

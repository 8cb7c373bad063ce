// Functions that depend on nothing but their frame. A paused canvas need not keep calling them.
import { isData, isSource } from './motion/kinds.ts'

const pureFunctions = /* @__PURE__ */ new WeakSet<object>()

/** Declares that every function in `scene` gives the same value for the same frame. Returns `scene`. */
export function markPure<Data>(scene: Data): Data {
  if (typeof scene === 'function') pureFunctions.add(scene)
  else if (Array.isArray(scene) || scene?.constructor === Object) Object.values(scene).forEach(markPure)
  return scene
}

/** Whether an input may give another value for the same frame: a user's function, or an object such as a `Vector3`. */
export function isVolatile(input: unknown): boolean {
  if (typeof input === 'function') return !pureFunctions.has(input)
  if (isSource(input)) return isVolatile(input.get)
  return isData(input) ? Object.values(input).some(isVolatile) : typeof input === 'object' && input !== null
}

// Motions where no parameter says what they give, as in a shader's uniforms. Their own values tell.
import { color, list, number, type Parameter, vector } from '../parameter.ts'
import { Value } from '../Value.ts'
import { readPlain, type ValueContext } from './context.ts'
import { isMotion } from './kinds.ts'

/** Past any depth that the checks allow. */
const DEEPEST = 32

/** For each motion, its value under each path. */
const values = /* @__PURE__ */ new WeakMap<object, Map<string | undefined, Value>>()
let unnamed = 0

/** One of the plain values that a motion is made of. The pointer has none. */
function sampleOf(input: unknown, context: ValueContext, depth = 0): unknown {
  if (!isMotion(input) || depth > DEEPEST) return readPlain(input, context)
  const { to, rate, of, keys } = input as { to?: unknown; rate?: unknown; of?: unknown[]; keys?: unknown[][] }
  return sampleOf(to ?? rate ?? of?.[0] ?? keys?.[0]?.[1], context, depth + 1)
}

function parameterFor(sample: unknown): Parameter {
  const scalar = number(0, [0, 1], '')
  if (typeof sample === 'number') return scalar
  if (typeof sample === 'string' || 'r' in Object(sample)) return color(0, '')
  if (Array.isArray(sample) && sample.length !== 3) return list(scalar, [], '')
  return vector([], '', { length: 'x' in Object(sample) && !('z' in Object(sample)) ? 2 : 3 })
}

/** The present value of a motion, or of a list with one in it: a number, or else a new list. */
export function readUndeclared(input: object, context: ValueContext, path?: string): number | number[] {
  const known = values.get(input) ?? new Map<string | undefined, Value>()
  let value = known.get(path)
  if (value?.holds(input)) value.refresh(context)
  // A spring is known by its path, so each needs one of its own.
  else value = new Value(parameterFor(sampleOf(input, context)), input, '', path ?? `motion ${++unnamed}`, context)
  values.set(input, known.set(path, value))
  return value.numbers.length === 1 && !Array.isArray(input) ? value.number : [...value.numbers]
}

// Arithmetic on a field's value, whether that is plain or a motion.
import { declarations, isMotion } from 'raymarch-kit/scene'
import type { Holder } from './address.ts'

type Numbers = readonly number[]

const DECIMALS = 4

/** Short enough to read in the exported code. Adding 0 turns -0 into 0. */
export const tidy = (value: number): number => Number(value.toFixed(DECIMALS)) + 0

/** A motion with `map` applied to each of its fields that takes a value of the field that it stands in. */
function mapMotion(motion: Holder, map: (part: unknown) => unknown, kept: readonly string[] = []): Holder {
  const { parameters } = declarations.motions[motion.motion as string]
  const mapField = (name: string, given: unknown): unknown => {
    const takes = kept.includes(name) ? undefined : parameters[name]?.takes
    if (takes === 'keys') return (given as unknown[][]).map((key) => key.with(1, map(key[1])))
    if (takes === 'amounts') return (given as unknown[]).map(map)
    return takes ? map(given) : given
  }
  return Object.fromEntries(Object.entries(motion).map(([name, given]) => [name, mapField(name, given)]))
}

/** Applies `operate` axis by axis. One number stays one while all its operands agree. */
function byAxis(value: unknown, operands: Numbers, operate: (part: unknown, operand: Numbers) => unknown): unknown {
  const parts = Array.isArray(value) ? value : operands.map(() => value)
  const results = parts.map((part, axis) => operate(part, [operands[axis]]))
  return !Array.isArray(value) && results.every((result) => result === results[0]) ? results[0] : results
}

/** The value with `offsets` added at every moment. */
export function shifted(value: unknown, offsets: Numbers): unknown {
  if (offsets.every((offset) => tidy(offset) === 0)) return value
  if (typeof value === 'number' && offsets.length === 1) return tidy(value + offsets[0])
  if (!isMotion(value)) return byAxis(value, offsets, shifted)
  const motion = value as object as Holder
  const amount = offsets.length === 1 ? tidy(offsets[0]) : offsets.map(tidy)
  const shift = (part: unknown): unknown => shifted(part, offsets)
  if (value.motion === 'pointer') return { motion: 'sum', of: [amount, value] }
  if (value.motion === 'sum') return { ...motion, of: value.of!.map((part, index) => (index ? part : shift(part))) }
  if (value.motion === 'rate') return { from: amount, ...mapMotion(motion, shift, ['rate']) }
  return mapMotion(motion, shift)
}

/** The value multiplied by `factors` at every moment. */
export function scaled(value: unknown, factors: Numbers): unknown {
  if (factors.every((factor) => tidy(factor) === 1)) return value
  if (typeof value === 'number' && factors.length === 1) return tidy(value * factors[0])
  if (!isMotion(value)) return byAxis(value, factors, scaled)
  return mapMotion(value as object as Holder, (part) => scaled(part, factors))
}

/** Whether a motion stands anywhere in it. */
export const moves = (value: unknown): boolean => isMotion(value) || (Array.isArray(value) && value.some(moves))

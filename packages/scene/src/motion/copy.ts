// A render makes equal motions anew, and a user may edit one in place. A copy tells which has happened.
import { isData } from './kinds.ts'

/** Deeper than any right input. What is inside itself ends here. */
const DEEPEST = 64

export function copyData(input: unknown, ancestors: unknown[] = []): unknown {
  if (!isData(input) || ancestors.includes(input) || ancestors.length > DEEPEST) return input
  const copy = (Array.isArray(input) ? [...(input as unknown[])] : { ...input }) as Record<string, unknown>
  ancestors.push(input)
  for (const name of Object.keys(copy)) copy[name] = copyData(copy[name], ancestors)
  ancestors.pop()
  return copy
}

export function isSameData(input: unknown, copy: unknown): boolean {
  if (input === copy) return true
  if (Array.isArray(copy)) {
    return Array.isArray(input) && input.length === copy.length && copy.every((item, at) => isSameData(input[at], item))
  }
  if (!isData(copy) || !isData(input)) return false
  for (const name in copy) if (!isSameData(input[name], copy[name])) return false
  for (const name in input) if (!(name in copy)) return false
  return true
}

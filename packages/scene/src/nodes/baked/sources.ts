// The checks that baked nodes share. They need no browser, so a server makes them too.
import { unexpected, ValueError } from '../../errors.ts'
import type { Values } from '../../Value.ts'

/** The one among `names` that a node gives. */
export function sourceNameOf<Name extends string>(values: Values, names: readonly Name[], path: string): Name {
  const given = names.filter((name) => values[name].given)
  if (given.length === 1) return given[0]
  const choices = `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`
  throw new ValueError(path, `expected one of ${choices}, got ${given.join(' and ') || 'none'}`)
}

export function checkText(input: unknown, path: string, expected: string): asserts input is string {
  if (typeof input !== 'string' || !input.trim()) throw unexpected(path, expected, input)
}

const LONGEST_QUOTE = 60

/** A wrong value. The message starts with its path, such as `shapes[1].radius`. */
export class ValueError extends Error {
  override name = 'ValueError'
  readonly path: string
  /** Whether it came from a value that moves, and so may be right on a later frame. */
  mayPass = false

  constructor(path: string, problem: string) {
    super(`${path}: ${problem}`)
    this.path = path
  }
}

function quote(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE))
  if (typeof value === 'function') return 'a function'
  if (!Array.isArray(value)) return typeof value === 'object' && value ? 'an object' : String(value)
  if (depth > 0 || value.length > 4) return `a list of ${value.length}`
  return `[${value.map((item) => quote(item, 1)).join(', ')}]`
}

export function unexpected(path: string, expected: string, got: unknown): ValueError {
  return new ValueError(path, `expected ${expected}, got ${quote(got)}`)
}

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)))

/** What stays the same while a wrong function gives one wrong value after another. */
export const mistakeOf = (error: Error | undefined): string | undefined => error?.message.split(', got ')[0]

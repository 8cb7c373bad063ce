const LONGEST_QUOTE = 60
const LONGEST_MESSAGE = 1000

/** Cuts the middle out of a long message, since its start says where the mistake is and its end says what it is. */
export function abridge(message: string): string {
  const half = LONGEST_MESSAGE / 2 - 2
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)} … ${message.slice(-half)}` : message
}

/** Bundlers replace the expression. Without one there is no `process`, and the page counts as production. */
export function isDevelopment(): boolean {
  try {
    return process.env.NODE_ENV !== 'production'
  } catch {
    return false
  }
}

/** A wrong value. The message starts with its path, such as `shapes[1].radius`. */
export class ValueError extends Error {
  override name = 'ValueError'
  readonly path: string
  /** Whether it came from a value that moves, and so may be right on a later frame. */
  mayPass = false

  constructor(path: string, problem: string) {
    super(abridge(`${path}: ${problem}`))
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

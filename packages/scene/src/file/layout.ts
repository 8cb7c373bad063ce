// How lists and objects are broken into lines, in a file and in copied code.
export const WIDTH = 100

export interface Layout {
  /** Whether each item takes a line of its own, however short they are. */
  readonly isBroken?: boolean
  readonly hasTrailingComma?: boolean
}

/** Items that are already text, between their brackets: on one line if they fit, and otherwise one to a line. */
export function enclose(brackets: '[]' | '{}', items: readonly string[], layout: Layout = {}): string {
  if (items.length === 0) return brackets
  const [open, close] = brackets
  const length = items.reduce((sum, item) => sum + item.length + 2, 0)
  if (!layout.isBroken && length < WIDTH && !items.some((item) => item.includes('\n'))) {
    return open === '[' ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`
  }
  const lines = items.join(',\n').replaceAll('\n', '\n  ')
  return `${open}\n  ${lines}${layout.hasTrailingComma ? ',' : ''}\n${close}`
}

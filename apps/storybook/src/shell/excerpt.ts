/**
 * The lines of `source` from the first that holds `first` to the next that holds `last`, without their shared indent.
 * It throws if they are gone, so that an excerpt can't drift from the code that runs.
 */
export function excerpt(source: string, first: string, last = first): string {
  const lines = source.split('\n')
  const start = lines.findIndex((line) => line.includes(first))
  const end = lines.findIndex((line, index) => index >= start && line.includes(last))
  if (start < 0 || end < 0) throw new Error(`excerpt: the source has no line with "${start < 0 ? first : last}"`)
  const chosen = lines.slice(start, end + 1)
  const indent = Math.min(...chosen.filter(Boolean).map((line) => line.search(/\S/)))
  return chosen.map((line) => line.slice(indent)).join('\n')
}

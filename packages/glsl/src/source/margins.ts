// What a page puts in front of each line of a listing, and a selection takes along.

/** A line number and its mark: `7`, `07.`, `7:`, `7 |`, `7)`, `[7]`, `L7:` and so on. */
const LINE_NUMBER = /^[ \t]*[L[]?(\d+)((?: ?[|│]|[.:)\]→])?)/
/** In GLSL and JSON, a line can only start with a number after one of these. */
const CODE_SO_FAR = /[;{=(\\]|\/\*/

function withoutLineNumbers(text: string): string {
  const lines = text.split('\n')
  const start = lines.findIndex((line) => LINE_NUMBER.test(line) || CODE_SO_FAR.test(line))
  const [, first, mark] = LINE_NUMBER.exec(lines[start] ?? '') ?? []
  if (!first) return text
  let expected = Number(first)
  // Some pages give each number a line of its own. Code that starts with a digit is then no number.
  let standsAlone = false
  for (let at = start; at < lines.length; at++) {
    const [margin, digits] = /^[ \t]*[L[]?0*(?=(\d+))/.exec(lines[at]) ?? []
    const number = `${expected}${mark}`
    const code =
      digits && lines[at].startsWith(number, margin!.length) && lines[at].slice(margin!.length + number.length)
    if (typeof code === 'string' && !(standsAlone && code.trim())) {
      lines[at] = code
      expected++
    } else standsAlone ||= lines[at].trim() !== ''
  }
  return lines.join('\n')
}

/** The text without line numbers, or the `>` of a quotation. Its lines must end in `\n`, and stay where they are. */
export function withoutMargins(text: string): string {
  const quotes = /^[^;{]*?^[ \t]*(>(?: ?>){0,9})/my.exec(text)?.[1]
  return withoutLineNumbers(quotes ? text.replace(new RegExp(`^[ \\t]*${quotes}`, 'gm'), '') : text)
}

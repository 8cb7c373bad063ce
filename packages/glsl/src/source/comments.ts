export const COMMENT = '//(?:\\\\\\n|[^\\n])*|/\\*[^]*?(?:\\*/|(?![^]))'
const DIRECTIVE = `#(?:${COMMENT}|\\\\[ \\t]*\\n|[^\\n])*`

/** Puts a space in place of each comment. Line numbers are kept, and every line break becomes `\n`. */
export function withoutComments(source: string): string {
  return source.replace(/\r\n?/g, '\n').replace(new RegExp(`${COMMENT}|${DIRECTIVE}`, 'g'), (found) => {
    // A directive goes on past a comment of several lines.
    const lineBreak = found.startsWith('#') ? '\\\n' : '\n'
    return found.replace(new RegExp(COMMENT, 'g'), (comment) => ` ${lineBreak.repeat(comment.split('\n').length - 1)}`)
  })
}

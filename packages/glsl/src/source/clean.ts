import { withoutComments } from './comments.ts'
import { checkExpansion } from './expansion.ts'

/**
 * Pasted GLSL without its comments and the characters that pages and editors slip in. Line numbers are kept. It throws
 * for code that would hang the compiler, and `name` is what the error calls it.
 */
export function cleanSource(text: string, name = 'The GLSL'): string {
  const cleaned = withoutComments(text.replace(/\p{Cf}/gu, '').replace(/[^\r\n\t\P{Cc}]|\p{Z}/gu, ' '))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\\[ \t]+$/gm, '\\')
    // The fence around a Markdown code block.
    .replace(/^[ \t]*```\w*[ \t]*$/gm, '')
  checkExpansion(cleaned, name)
  return cleaned
}

import { checkExpansion } from './expansion.ts'
import { codeIn } from './listing.ts'

/** The text without the characters that pages and editors slip in, and with `\n` for every line break. */
export function plainText(text: string): string {
  return (
    text
      .replace(/\r\n?/g, '\n')
      // Invisible characters, and a terminal's colour codes.
      .replace(/\p{Cf}|[^\n\t\P{Cc}]\[[\d;]*m/gu, '')
      .replace(/[^\n\t\P{Cc}]|\p{Z}/gu, ' ')
  )
}

/**
 * Pasted GLSL without its comments, or whatever came along from the page that it was on. Line numbers are kept. It
 * throws for code that would hang the compiler, and `name` is what the error calls it.
 */
export function cleanSource(text: string, name = 'The GLSL'): string {
  const ascii = plainText(text)
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
  const cleaned = codeIn(ascii, name).replace(/\\[ \t]+$/gm, '\\')
  checkExpansion(cleaned, name)
  return cleaned
}

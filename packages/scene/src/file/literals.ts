// Text as JavaScript source. Whatever it holds, it stays text.

const NAME = /^[a-z_$][\w$]*$/i
/** These show as nothing, break a line or turn the code around them, so a reader could not trust what they see. */
const INVISIBLE = /[\u007f-\u009f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

/** The text as it stands between double quotes. */
const escapeText = (text: string): string => JSON.stringify(text).slice(1, -1).replaceAll(INVISIBLE, escapeUnit)

export function stringLiteral(text: string): string {
  return `'${escapeText(text).replaceAll(/\\.|'/g, (part) => ({ "'": "\\'", '\\"': '"' })[part] ?? part)}'`
}

/** Keeps the text's lines as lines. */
export function templateLiteral(text: string): string {
  const replacements: Record<string, string | undefined> = { '\\n': '\n', '\\"': '"', '`': '\\`', '${': '\\${' }
  return `\`${escapeText(text).replaceAll(/\\.|`|\$\{/g, (part) => replacements[part] ?? part)}\``
}

/** In a literal, a bare `__proto__` would set the prototype. */
export const fieldName = (name: string): string =>
  name === '__proto__' ? `[${stringLiteral(name)}]` : NAME.test(name) ? name : stringLiteral(name)

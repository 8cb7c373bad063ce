// Finds the blocks that a shader calls, and puts them in front of it.

/** Each block's file, under every name that it defines. */
export type Library = ReadonlyMap<string, string>

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g
const KIT_NAME = /\b[rR]m[A-Z]\w*/g
const DEFINITION = /\w\s+([rR]m[A-Z]\w*)\s*(?:\([^()]*\)\s*)?\{/g
const UNIFORM = /\buniform [\w ]+ (rm[A-Z]\w*)/g
// These must come before any code.
const PREAMBLE = /^(?:\s*#[ \t]*(?:version|extension)\b.*\n?)*/

/** Blanks the comments, leaving everything else where it was. */
const codeOf = (source: string): string => source.replace(COMMENT, (comment) => comment.replace(/./g, ' '))
const namesIn = (code: string, pattern: RegExp): string[] => Array.from(code.matchAll(pattern), ([, name]) => name)
const definedIn = (code: string): string[] => namesIn(code, DEFINITION)

export function createLibrary(files: readonly string[]): Library {
  return new Map(files.flatMap((file) => definedIn(codeOf(file)).map((name) => [name, file])))
}

/** The blocks that `code` calls and doesn't define, each after those that it calls itself. */
function blocksFor(code: string, library: Library): Set<string> {
  // `FIELD_GLSL` has a uniform that is named as a block is.
  const seen = new Set([...definedIn(code), ...namesIn(code, UNIFORM)])
  const blocks = new Set<string>()
  const visit = (caller: string): void => {
    for (const [name] of caller.matchAll(KIT_NAME)) {
      const file = library.get(name)
      if (!file || seen.has(name)) continue
      for (const defined of definedIn(codeOf(file))) seen.add(defined)
      visit(codeOf(file))
      blocks.add(file)
    }
  }
  visit(code)
  return blocks
}

export function addBlocks(given: string, library: Library): string {
  if (typeof given !== 'string') throw new TypeError(`withBlocks: expected a shader's source, got ${typeof given}`)
  // Some editors start a file with a byte order mark, which no compiler takes.
  const source = given.replace(/^\uFEFF/, '')
  const code = codeOf(source)
  const blocks = blocksFor(code, library)
  if (blocks.size === 0) return source
  const { length } = PREAMBLE.exec(code.replaceAll('\r', ' '))![0]
  const preamble = code.slice(0, length)
  // A comment may start in the preamble and end after it, so its lines are taken without their comments.
  const opensComment = /\/\*(?![^]*\*\/)/.test(source.slice(0, length).replace(/\/\/.*/g, ''))
  const rest = (opensComment ? '/*' : '') + source.slice(length)
  const line = preamble.split('\n').length
  return `${preamble}precision highp float;\nprecision highp int;\n\n${[...blocks].join('\n')}\n#line ${line}\n${rest}`
}

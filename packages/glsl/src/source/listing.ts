// Finds the shader in what was copied from a chat or a blog. All else becomes empty lines, so line numbers are kept.
import { COMMENT, withoutComments } from './comments.ts'
import { declarations } from './declarations.ts'
import { withoutMargins } from './margins.ts'

/** A fence on a line of its own, with its language; one that touches the code; or the HTML around a listing. */
const FENCE =
  /^[ \t]*(?:`{3,9}|~{3,9}) ?(\w{0,20})[^\n;{#/]{0,99}$|`{3,}(?:glsl)?|<\/?(?:script|pre|code)(?: \w+=["'][^<>\n]*)?>/
const OTHER_LANGUAGE = /^(?:[jt]sx?|(?:java|type)script|json|html|css|(?:ba)?sh|shell|python)$/i
const ENTRY_POINT = /\b(?:main|mainImage|mainCubemap|map)\s*\([^()]*\)\s*\{/
const CODE_LINE =
  /[;{}\\]\s*$|^\s*(?:#\s*[a-z]|(?:void|float|int|bool|vec\d|mat\d|const|uniform|struct|highp|mediump)\s)/
/** A sentence, a heading, a code block's label or button, or a column of line numbers. */
const PAGE_LINE = /[a-z] [a-z]+ [a-z]|^#+ |\p{L}[:.!]\s*$|^\s*(?:glsl|copy.*|\d+)\s*$/iu
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', nbsp: ' ' }

const emptied = (text: string): string => text.replace(/.+/g, '')

/** The runs of text between fences. Together they have all the lines. */
function blocksOf(text: string): string[] {
  const blocks: string[] = []
  let [start, isForeign] = [0, false]
  const close = (end?: number): void => {
    const block = text.slice(start, end)
    blocks.push(isForeign ? emptied(block) : block)
  }
  for (const { 0: found, 1: language = '', index } of text.matchAll(new RegExp(`${COMMENT}|${FENCE.source}`, 'gm'))) {
    if (found.startsWith('/')) continue
    close(index)
    start = index + found.length
    isForeign = OTHER_LANGUAGE.test(language)
  }
  close()
  return blocks
}

/** Without the page's own lines above and below the code. */
function trimmed(block: string): string {
  const lines = block.split('\n')
  const [first, last] = [
    lines.findIndex((line) => CODE_LINE.test(line)),
    lines.findLastIndex((line) => CODE_LINE.test(line)),
  ]
  if (first < 0) return block
  // What lies between the last of the page's lines and the code may be the start of a statement.
  const head = lines.slice(0, first).findLastIndex((line) => PAGE_LINE.test(line))
  const hasTail = lines.slice(last + 1).some((line) => PAGE_LINE.test(line)) && !lines[last].includes('\\')
  return lines.map((line, at) => (at <= head || (hasTail && at > last) ? '' : line)).join('\n')
}

function namesIn(block: string): string[] {
  const { functions, uniforms, globals, structs, macros } = declarations(block)
  const constants = globals.filter(({ qualifiers }) => qualifiers.includes('const'))
  return [...[...functions, ...uniforms, ...constants].map(({ name }) => name), ...structs, ...macros]
}

/** The block with the entry point, and those that declare something new. The others only quote it, or are prose. */
function chosen(blocks: string[], name: string): string[] {
  const code = blocks.map((block) =>
    block.split('\n').some((line) => CODE_LINE.test(line)) && !block.includes('gl_Position') ? block : emptied(block),
  )
  const mains = code.filter((block) => ENTRY_POINT.test(block))
  const declared = new Set<string>()
  for (const block of mains) {
    const names = namesIn(block)
    const twice = names.find((each) => declared.has(each) && ENTRY_POINT.test(`${each}() {`))
    if (twice) throw new Error(`${name}: more than one of its code blocks defines ${twice}(); paste only one of them`)
    for (const each of names) declared.add(each)
  }
  const kept = code.map((block) => {
    if (ENTRY_POINT.test(block)) return block
    const names = namesIn(block)
    if (names.length === 0 || names.some((each) => declared.has(each))) return emptied(block)
    for (const each of names) declared.add(each)
    return block
  })
  // Where macros spell everything, nothing is seen to be declared.
  return [kept, code].find((each) => each.join('').trim()) ?? blocks
}

/** The code in a listing, without its comments. */
export function codeIn(listing: string, name: string): string {
  const blocks = blocksOf(withoutMargins(listing)).map((block) =>
    trimmed(withoutComments(withoutMargins(block)).replace(/&(lt|gt|amp|nbsp);/g, (_, entity) => ENTITIES[entity])),
  )
  return (blocks.length > 1 ? chosen(blocks, name) : blocks).join('')
}

// Makes GLSL smaller to download, and leaves what it does, and every name that other files may use, as they are.
import { isName, print, type Token, tokenize } from '../packages/glsl/src/source/tokens.ts'

const TYPE = /^(?:bool|float|u?int|[biu]?vec\d|mat\d(?:x\d)?|Rm\w+)$/
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'

export const withoutComments = (source: string): string => source.replaceAll(/^ *\/\/.*\n| +\/\/.*$/gm, '')

/** The tokens of each function, from its parameters to its last brace. */
function functionsOf(tokens: readonly Token[]): Token[][] {
  const functions: Token[][] = []
  let [depth, parameters, isFunction] = [0, 0, false]
  for (const [index, { text }] of tokens.entries()) {
    if (depth === 0 && text === '(') parameters = index
    if (text === '{' && depth++ === 0) isFunction = tokens[index - 1].text === ')'
    if (text === '}' && --depth === 0 && isFunction) functions.push(tokens.slice(parameters, index + 1))
  }
  return functions
}

/** The names that follow a type, or a comma in the same declaration. */
function localsOf(tokens: readonly Token[]): string[] {
  const locals = new Set<string>()
  let depth = 0
  let declarationDepth: number | undefined
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1]?.text ?? ''
    depth += Number(token.text === '(') - Number(token.text === ')')
    if (token.text === ';' || token.text === '{') declarationDepth = undefined
    if (!isName(token)) continue
    if (TYPE.test(before)) declarationDepth = depth
    const continues = before === ',' && depth === declarationDepth && !isName(tokens[index + 1])
    if (TYPE.test(before) || continues) locals.add(token.text)
  }
  return [...locals]
}

/** Gives each function's parameters and variables names of one letter. */
export function shortenLocals(source: string): string {
  const tokens = tokenize(source)
  for (const body of functionsOf(tokens)) {
    const locals = localsOf(body)
    for (const [index, token] of body.entries()) {
      const place = body[index - 1]?.text === '.' ? -1 : locals.indexOf(token.text)
      if (place >= 0) token.text = LETTERS[place] ?? `a${place}`
    }
  }
  return print(tokens)
}

/** Drops every space that parts no two tokens. Directives keep theirs. */
export function withoutSpaces(source: string): string {
  const tighten = (line: string): string =>
    line.replaceAll(/(\S?) +(?=(\S?))/g, (_, before: string, after: string) =>
      /\w\w|\+\+|--/.test(before + after) ? `${before} ` : before,
    )
  return source.replaceAll(/^[^#\n].*/gm, tighten).replaceAll('\n\n', '\n')
}

/** Writes 1.0 as `1.` and 0.5 as `.5`. */
export const withoutZeros = (source: string): string =>
  source.replaceAll(/(?<=\b\d+\.)0\b/g, '').replaceAll(/(?<![\w.])0(?=\.\d)/g, '')

export const compact = (source: string): string => withoutZeros(withoutSpaces(shortenLocals(withoutComments(source))))

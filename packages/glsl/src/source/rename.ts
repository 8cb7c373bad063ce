import type { FunctionDeclaration } from './declarations.ts'
import { forwardBuiltIns, isBuiltIn } from './overloads.ts'
import { prefixed } from './prefixed.ts'
import { isName, print, type Token, tokenize } from './tokens.ts'

/** The tokens that name a member: after a dot, or where a struct declares it. */
function members(tokens: readonly Token[]): Set<Token> {
  const found = new Set<Token>()
  let [inStruct, inSize] = [false, false]
  tokens.forEach((token, index) => {
    const [twoBack, previous] = [tokens[index - 2]?.text, tokens[index - 1]?.text]
    if (token.text === '{') inStruct = previous === 'struct' || twoBack === 'struct'
    if (token.text === '}') inStruct = false
    if (token.text === '[' || token.text === ']') inSize = token.text === '['
    const endsDeclarator = /^[;,[]/.test(tokens[index + 1]?.text ?? '') && previous !== ';' && previous !== '{'
    if (previous === '.' || (inStruct && !inSize && !token.directive && endsDeclarator)) found.add(token)
  })
  return found
}

function isMacroParameter({ text, directive }: Token): boolean {
  if (directive?.[1]?.text !== 'define' || directive[3]?.text !== '(' || directive[3].before) return false
  for (let index = 4; index < directive.length && directive[index].text !== ')'; index++) {
    if (directive[index].text === text) return true
  }
  return false
}

export interface Renamed {
  functions?: readonly FunctionDeclaration[]
  structs?: readonly string[]
  variables?: readonly string[]
}

/** Puts `prefix` before every use of some names. A local variable that hides one of them follows suit. */
export function rename(cleaned: string, prefix: string, renamed: Renamed): string {
  const { structs = [], variables = [] } = renamed
  // A built-in that is defined inside an `#if` is a spare for older GLSL.
  const functions = (renamed.functions ?? []).filter(({ name, isConditional }) => !(isConditional && isBuiltIn(name)))
  const callable = new Set([...functions.map(({ name }) => name), ...structs])
  const all = new Set([...callable, ...variables])
  const tokens = tokenize(cleaned)
  const kept = members(tokens)
  let inConstant = false
  const uses = tokens.filter((token, index) => {
    if (token.text === 'const' && !/[(,]|^in$/.test(tokens[index - 1]?.text ?? '')) inConstant = !token.directive
    if (token.text === ';') inConstant = false
    const isCall = tokens[index + 1]?.text === '('
    // Only the real built-in gives a constant.
    if (inConstant && isCall && isBuiltIn(token.text)) return false
    // A variable may share its name with a built-in function, such as `step`.
    const names = isCall ? callable : all
    return isName(token) && names.has(token.text) && !kept.has(token) && !isMacroParameter(token)
  })
  for (const token of uses) token.text = prefixed(prefix, token.text)
  const forwarders = forwardBuiltIns(functions, prefix)
  return (forwarders && `${forwarders}\n#line 1\n`) + print(tokens)
}

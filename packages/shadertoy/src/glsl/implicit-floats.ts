// Desktop GLSL turns an integer into a float wherever one is needed, as in `2 * uv`. GLSL ES has to be told.
import { type Declarations, directives, isName, type Token } from '@raymarch-kit/glsl'
import { DEEPEST, Expressions, familyOf, makeFloat, numberType, TYPE } from './Expressions.ts'

const KEYWORD =
  /^(?:if|else|for|while|do|switch|case|const|in|out|inout|uniform|varying|layout|struct|(?:low|medium|high)p)$/

/** The types of the names that need no declaration in the code, macros for plain numbers among them. */
function outermostScope(tokens: Token[], provided: ReadonlyMap<string, string>): Map<string, string> {
  const scope = new Map([...provided, ['gl_FragCoord', 'vec4'], ['gl_FragColor', 'vec4']])
  for (const [, , name, ...body] of directives(tokens, 'define')) {
    const number = /^\(?-?(\.?\d[\w.+-]*)\)?$/.exec(body.map(({ text }) => text).join(''))?.[1]
    if (number) scope.set(name.text, numberType(number))
  }
  return scope
}

export function convertIntegers(all: Token[], declared: Declarations, provided: ReadonlyMap<string, string>): void {
  const tokens = all.filter(({ directive, text }) => text && !directive)
  const scopes = [outermostScope(all, provided)]
  const reader = new Expressions(tokens, declared.functions, (name) =>
    scopes.findLast((scope) => scope.has(name))?.get(name),
  )
  const structs = new Set(declared.structs)
  let declaring: string | undefined
  let returns: string | undefined
  let [inStruct, inSignature] = [false, false]

  while (reader.position < tokens.length && scopes.length < DEEPEST) {
    const [token, next] = [tokens[reader.position], tokens[reader.position + 1]]
    const { text } = token
    if ((TYPE.test(text) || structs.has(text)) && isName(next)) declaring = text
    else if (declaring && isName(token) && next?.text === '(' && scopes.length === 1) {
      // The parameters share the scope of the body.
      ;[returns, inSignature] = [declaring, true]
      scopes.push(new Map())
    } else if (text === 'return' && next?.text !== ';') {
      reader.position++
      const value = reader.read()
      if (familyOf(returns) === 'float') makeFloat(value)
      continue
    } else if (KEYWORD.test(text) || text === 'return') {
      inStruct ||= text === 'struct'
      if (/^(?:if|while|switch)$/.test(text)) reader.position++
    } else if (/^[\w.]/.test(text) || (text === '(' && !inSignature && tokens[reader.position - 1]?.text !== 'for')) {
      if (declaring) scopes[inStruct ? 0 : scopes.length - 1].set(inStruct ? `.${text}` : text, declaring)
      reader.read()
      continue
    } else {
      if (text === '{' && !inSignature) scopes.push(new Map())
      if ((text === '}' || (text === ';' && inSignature)) && scopes.length > 1) scopes.pop()
      if (text === '{' || text === ';') inSignature = false
      if (text === '}') inStruct = false
      if (text !== ',') declaring = undefined
    }
    reader.position++
  }
}

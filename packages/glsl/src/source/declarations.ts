import { has, split, type Statement, statements } from './statements.ts'
import { directives, isName, type Token, tokenize } from './tokens.ts'

export interface FunctionDeclaration {
  name: string
  returns: string
  /** Their types, without qualifiers. */
  parameters: string[]
  /** Inside an `#if`, so the compiler may never see it. */
  isConditional: boolean
}

export interface VariableDeclaration {
  name: string
  /** For an array, the type of its elements. */
  type: string
  isArray: boolean
  /** An array's length, where it is written as a plain number. */
  length?: number
  /** Such as `const`, `out` or `varying`. */
  qualifiers: string[]
  isConditional: boolean
}

/** What a source declares at its top level, in order. A prototype and its definition are both listed. */
export interface Declarations {
  functions: FunctionDeclaration[]
  uniforms: VariableDeclaration[]
  globals: VariableDeclaration[]
  structs: string[]
  macros: string[]
}

const QUALIFIER = /^(?:const|in|out|inout|lowp|mediump|highp)$/

const namesIn = (tokens: readonly Token[]): string[] => tokens.filter(isName).map(({ text }) => text)

function functionOf(statement: Statement): FunctionDeclaration[] {
  const { tokens, outline } = statement
  const open = outline.findLastIndex(({ text }) => text === '(')
  if (open < 2) return []
  const [returns, name] = namesIn(outline.slice(0, open)).slice(-2)
  if (!name || has(statement, '=', 'struct') || isName(outline[open + 2])) return []
  const list = tokens.slice(tokens.indexOf(outline[open]) + 1, tokens.indexOf(outline[open + 1]))
  const parameters = split(list, ({ text }) => text === ',')
    .map((parameter) => namesIn(parameter).find((word) => !QUALIFIER.test(word)) ?? 'void')
    .filter((type) => type !== 'void')
  return [{ name, returns, parameters, isConditional: statement.isConditional }]
}

export function variablesOf(statement: Statement): VariableDeclaration[] {
  if (statement.outline.length < 3) return []
  if (statement.outline.at(-1)?.text !== ';' || has(statement, 'precision') || functionOf(statement)[0]) return []
  const declarators = split(statement.outline, ({ text }) => text === ',').map(
    (declarator) => split(declarator, ({ text }) => text === '=')[0],
  )
  const qualifiers = namesIn(declarators[0]).slice(0, -1)
  const type = qualifiers.pop()
  if (!type || declarators[0].at(-2)?.text === '}') return []
  return declarators.flatMap((declarator) => {
    const name = namesIn(declarator).at(-1)
    const bracket = declarator.find(({ text }) => text === '[')
    const { tokens, isConditional } = statement
    const [size, close] = bracket ? [1, 2].map((ahead) => tokens[tokens.indexOf(bracket) + ahead]) : []
    const length = (close?.text === ']' && Number(size.text)) || undefined
    return name ? [{ name, type, isArray: Boolean(bracket), length, qualifiers, isConditional }] : []
  })
}

function structOf({ outline }: Statement): string[] {
  return namesIn(outline.filter((_, index) => outline[index - 1]?.text === 'struct'))
}

export function declarations(cleaned: string): Declarations {
  const tokens = tokenize(cleaned)
  const all = statements(tokens)
  const variables = all.flatMap(variablesOf)
  return {
    functions: all.flatMap(functionOf),
    uniforms: variables.filter(({ qualifiers }) => qualifiers.includes('uniform')),
    globals: variables.filter(({ qualifiers }) => !qualifiers.includes('uniform')),
    structs: all.flatMap(structOf),
    macros: directives(tokens, 'define').flatMap((line) => namesIn(line.slice(2, 3))),
  }
}

/** The type of each uniform by its name: `vec3`, `vec3[4]`, or `vec3[]` for a length that is no plain number. */
export function uniformTypes({ uniforms }: Declarations): Map<string, string> {
  return new Map(uniforms.map(({ name, type, isArray, length = '' }) => [name, isArray ? `${type}[${length}]` : type]))
}

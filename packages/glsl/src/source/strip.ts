import { variablesOf } from './declarations.ts'
import { has, statements } from './statements.ts'
import { directives, erase, print, tokenize } from './tokens.ts'

// The types that already have a precision. Rarer samplers have none without the user's line.
const HAS_PRECISION = /^(?:float|int|sampler2D|samplerCube)$/

/** Drops what only the top of a whole shader may say, and the declarations of uniforms that are `provided`. */
export function stripPreamble(cleaned: string, provided: readonly string[]): string {
  const tokens = tokenize(cleaned)
  directives(tokens, 'version', 'extension').forEach(erase)
  for (const statement of statements(tokens)) {
    const variables = has(statement, 'uniform') ? variablesOf(statement) : []
    const isProvided = variables.map(({ name }) => provided.includes(name))
    // Prose inside an `#if 0` can run on into a statement, so only the last four tokens are taken.
    const ending = statement.tokens.slice(-4)
    if (ending[0]?.text === 'precision' && HAS_PRECISION.test(ending[2]?.text)) erase(ending)
    else if (variables.length > 0 && !isProvided.includes(false)) erase(statement.tokens)
    // Among others in one declaration, it is simplest to leave it under a name that nothing reads.
    else if (isProvided.includes(true)) {
      for (const token of statement.outline)
        if (provided.includes(token.text)) token.text += `Beside${variables[isProvided.indexOf(false)].name}`
    }
  }
  return print(tokens)
}

/** three.js rewrites any shader's text: it fills in counts such as NUM_POINT_LIGHTS, and throws on a strange include. */
export function hideFromThree(source: string): string {
  return source.replace(/(NUM|UNION)_(?=\w{0,20}(?:LIGHT|CLIPPING))/g, '$1rm_').replaceAll('#include', '# include')
}

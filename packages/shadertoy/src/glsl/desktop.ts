// What desktop GLSL allows in a uniform's declaration, and GLSL ES doesn't.
import { erase, has, statements, type Token, variablesOf } from '@raymarch-kit/glsl'

/**
 * Drops each `layout`. A uniform with a default keeps it, as a global, unless it `isSupplied` with a value. Returns the
 * names of those that keep theirs.
 */
export function simplifyUniforms(tokens: Token[], isSupplied: (name: string) => boolean): Set<string> {
  const withDefaults = new Set<string>()
  for (const statement of statements(tokens)) {
    const variables = has(statement, 'uniform') ? variablesOf(statement) : []
    const [variable] = variables
    if (!variable) continue
    const at = (word: string): number => statement.tokens.findIndex(({ text }) => text === word)
    if (has(statement, 'layout')) erase(statement.tokens.slice(0, at('uniform')))
    if (!has(statement, '=')) continue
    if (isSupplied(variable.name)) erase(statement.tokens.slice(at('='), -1))
    else {
      erase([statement.tokens[at('uniform')]])
      for (const { name } of variables) withDefaults.add(name)
    }
  }
  return withDefaults
}

// What desktop GLSL allows in a uniform's declaration, and GLSL ES doesn't.
import { erase, has, statements, type Token, variablesOf } from '@raymarch-kit/glsl'

/** Drops each `layout`. A uniform with a default keeps it, as a global, unless it `isSupplied` with a value. */
export function simplifyUniforms(tokens: Token[], isSupplied: (name: string) => boolean): void {
  for (const statement of statements(tokens)) {
    const [variable] = has(statement, 'uniform') ? variablesOf(statement) : []
    if (!variable) continue
    const at = (word: string): number => statement.tokens.findIndex(({ text }) => text === word)
    if (has(statement, 'layout')) erase(statement.tokens.slice(0, at('uniform')))
    if (!has(statement, '=')) continue
    erase(isSupplied(variable.name) ? statement.tokens.slice(at('='), -1) : [statement.tokens[at('uniform')]])
  }
}

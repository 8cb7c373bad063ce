// WebGL1 and desktop GLSL let a global start from a uniform, as in `float t = iTime;`. GLSL ES 3.00 doesn't.
import { directives, erase, has, split, statements, type Token, variablesOf } from '@raymarch-kit/glsl'

/** The names whose values `tokens` read. */
const readIn = (tokens: readonly Token[]): string[] =>
  tokens.filter((_, at) => tokens[at - 1]?.text !== '.' && tokens[at + 2]?.text !== 'length').map(({ text }) => text)

/** The names that are no constants. A macro that reads one of them is another. */
class NonConstants {
  readonly #names = new Set<string>()
  readonly #readers = new Map<string, Set<string>>()

  constructor(macros: readonly Token[][]) {
    for (const [, , name, ...body] of macros) {
      // A macro that is called may hide the name behind a parameter, so only plain ones count.
      if (!body[0]?.before) continue
      for (const read of readIn(body))
        this.#readers.set(read, (this.#readers.get(read) ?? new Set<string>()).add(name.text))
    }
  }

  add(names: readonly string[]): void {
    const queue = new Set(names)
    for (const name of queue) {
      if (this.#names.has(name)) continue
      this.#names.add(name)
      for (const reader of this.#readers.get(name) ?? []) queue.add(reader)
    }
  }

  isReadIn(tokens: readonly Token[]): boolean {
    return readIn(tokens).some((name) => this.#names.has(name))
  }
}

function hasLoneBrace(tokens: readonly Token[]): boolean {
  return tokens.reduce((open, { text }) => open + Number(text === '{') - Number(text === '}'), 0) !== 0
}

/**
 * Moves each initializer that depends on `inputs` or on another variable into a function on the same line, and
 * returns the names of those functions, to be called in order.
 */
export function deferInitializers(tokens: Token[], inputs: readonly string[]): string[] {
  const macros = directives(tokens, 'define')
  const nonConstants = new NonConstants(macros)
  nonConstants.add(['gl_FragCoord', ...inputs])
  const starts: string[] = []
  const all = statements(tokens)
  // Where macros or conditions hide a brace, a local variable could pass for a global.
  if ([...macros, ...all.map(({ outline }) => outline)].some(hasLoneBrace)) return starts
  for (const statement of all) {
    const variables = variablesOf(statement)
    if (variables.length === 0 || statement.isConditional) continue
    const { outline } = statement
    const isDeferrable =
      has(statement, '=') && !has(statement, 'uniform', 'struct') && !variables.some((each) => each.isArray)
    const isDeferred = isDeferrable && nonConstants.isReadIn(statement.tokens)
    if (isDeferred || !has(statement, 'const')) nonConstants.add(variables.map(({ name }) => name))
    if (!isDeferred) continue

    const start = `rmToyStart${starts.length}`
    const [first] = split(outline, ({ text }) => text === '=' || text === ',')
    const names = variables.map(({ name }) => name).join(', ')
    erase(first.slice(0, -1))
    first[0].text = `${variables[0].type} ${names}; void ${start}() {`
    outline.at(-1)!.text = '; }'
    starts.push(start)
  }
  return starts
}

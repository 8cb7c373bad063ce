// A function's source, if it would run somewhere else.
import { parse, type Program, tokenizer } from 'acorn'
import { analyze } from 'eslint-scope'

const SYNTAX = { ecmaVersion: 'latest', ranges: true } as const

/** Not all of `window`'s names: a closure's variable may well be called `length`, `top` or `scroll`. */
const GLOBALS = new Set(
  `Array Boolean Date Float32Array Infinity JSON Math NaN Number Object String undefined
  isFinite isNaN parseFloat parseInt console document globalThis performance window`.split(/\s+/),
)

export interface FunctionSource {
  /** The function as an expression. There is none for a bound or built-in function. */
  readonly code?: string
  /** The names that it takes from the code around it. */
  readonly needs: readonly string[]
}

function parsed(expression: string): Program | undefined {
  try {
    return parse(`(${expression})`, SYNTAX)
  } catch {
    return undefined
  }
}

function outerNames(program: Program, code: string): string[] {
  const { globalScope } = analyze(program as Parameters<typeof analyze>[0], { ecmaVersion: 2022 })
  const names = globalScope!.through.map(({ identifier }) => identifier.name).filter((name) => !GLOBALS.has(name))
  const owners = [...tokenizer(code, SYNTAX)].flatMap(({ type }) => /^(?:this|super)$/.exec(type.label) ?? [])
  return [...new Set([...names, ...owners])]
}

export function sourceOf(given: object): FunctionSource {
  const source = Function.prototype.toString.call(given)
  // A method's source starts with its name, and is an expression only with `function` in that name's place.
  for (const code of [source, `function ${source.slice(source.indexOf('('))}`]) {
    const program = parsed(code)
    if (program) return { code, needs: outerNames(program, code) }
  }
  return { needs: [] }
}

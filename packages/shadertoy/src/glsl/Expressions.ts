// Follows expressions only far enough to tell floats from integers, and leaves alone what it can't tell.
import { type FunctionDeclaration, isBuiltIn, isName, type Token } from '@raymarch-kit/glsl'

interface Value {
  first: Token
  last: Token
  /** `float` stands for its vectors and matrices too. */
  type?: string
}

/** From the loosest to the tightest. */
const OPERATORS = [
  '= += -= *= /= %= &= |= ^= <<= >>=',
  '?',
  '||',
  '^^',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >=',
  '<< >>',
  '+ -',
  '* / %',
].map((level) => level.split(' '))
export const TYPE = /^(?:void|float|u?int|bool|[iub]?vec[2-4]|mat[2-4](?:x[2-4])?)$/
const ALSO_FOR_INTEGERS = /^(?:abs|sign|min|max|clamp)$/
/** Past this many levels of nesting, the code is left as it is. */
export const DEEPEST = 200

export const familyOf = (type?: string): string | undefined => (/^(?:vec|mat)\d/.test(type ?? '') ? 'float' : type)
export const numberType = (text: string): string => (/^(?:0x.*|\d+u?)$/i.test(text) ? 'int' : 'float')

export function makeFloat(value: Value): void {
  const integer = /^(?:u?int|[iu](vec\d))$/.exec(value.type ?? '')
  if (!integer) return
  value.first.before += ` ${integer[1] ?? 'float'}(`
  value.last.text += ')'
  value.type = 'float'
}

/** If any of them is a float, they all become floats. Returns the type that they share. */
function unify(values: Value[]): string | undefined {
  if (values.some(({ type }) => type === 'float')) {
    values.forEach(makeFloat)
    return 'float'
  }
  return values.every(({ type }) => type) ? (values.find(({ type }) => type !== 'int')?.type ?? 'int') : undefined
}

export class Expressions {
  readonly #tokens: Token[]
  /** The forms of each function, without repeats. */
  readonly #functions = new Map<string, Map<string, FunctionDeclaration>>()
  readonly #typeOf: (name: string) => string | undefined
  position = 0

  constructor(
    tokens: Token[],
    functions: readonly FunctionDeclaration[],
    typeOf: (name: string) => string | undefined,
  ) {
    this.#tokens = tokens
    for (const form of functions) {
      const call = `${form.name} ${form.parameters.length}`
      const forms = this.#functions.get(call) ?? new Map<string, FunctionDeclaration>()
      this.#functions.set(call, forms.set([form.returns, ...form.parameters].join(), form))
    }
    this.#typeOf = typeOf
  }

  /** Reads one expression, and converts what needs it. */
  read(depth = 0, loosest = 0): Value {
    let left = this.#operand(depth)
    while (depth < DEEPEST) {
      const operator = this.#operator()
      const level = OPERATORS.findIndex((each) => each.includes(operator))
      if (level < loosest) break
      this.position += operator.length
      const right = this.read(depth + 1, level < 2 ? 0 : level + 1)
      const operands = operator === '?' && this.#skip(':') ? [right, this.read(depth + 1)] : [left, right]
      if (level === 0 && left.type === 'float') makeFloat(right)
      const type = level === 0 ? left.type : unify(operands)
      left = { first: left.first, last: operands[1].last, type: /^(?:[=!<>]=|[<>])$/.test(operator) ? 'bool' : type }
    }
    return left
  }

  #operator(): string {
    const ahead = this.#tokens.slice(this.position, this.position + 3).map(({ text }) => text)
    return /^(?:<<=?|>>=?|&&|\|\||\^\^|[-+*/%&|^<>=!]=?|\?)/.exec(ahead.join(''))?.[0] ?? ''
  }

  #skip(text: string): boolean {
    const isNext = this.#tokens[this.position]?.text === text
    if (isNext) this.position++
    return isNext
  }

  #list(depth: number, close: string): Value[] {
    const values: Value[] = []
    if (this.#skip(close)) return values
    do values.push(this.read(depth + 1))
    while (this.#skip(','))
    this.#skip(close)
    return values
  }

  #operand(depth: number): Value {
    const first = this.#tokens[Math.min(this.position++, this.#tokens.length - 1)]
    let type = /^\.?\d/.test(first.text) ? numberType(first.text) : familyOf(this.#typeOf(first.text))
    if (depth >= DEEPEST) return { first, last: first }
    if (/^[-+!~]$/.test(first.text)) type = this.#operand(depth + 1).type
    else if (first.text === '(') type = this.#list(depth, ')').at(-1)?.type
    else if (isName(first) && this.#skip('(')) type = this.#call(first.text, this.#list(depth, ')'))
    for (;;) {
      const [next, after] = [this.#tokens[this.position], this.#tokens[this.position + 1]]
      if (this.#skip('[')) {
        this.#list(depth, ']')
        if (type?.startsWith('ivec')) type = undefined
      } else if (next?.text === '.' && after) type = this.#member(type, after.text)
      else if (/^[-+]$/.test(next?.text ?? '') && after?.text === next.text && !after.before) this.position += 2
      else return { first, last: this.#tokens[Math.min(this.position, this.#tokens.length) - 1], type }
    }
  }

  #member(owner: string | undefined, name: string): string | undefined {
    this.position += 2
    if (this.#skip('(') && this.#skip(')')) return 'int'
    if (owner?.startsWith('ivec')) return name.length === 1 ? 'int' : `ivec${name.length}`
    return owner === 'float' ? owner : familyOf(this.#typeOf(`.${name}`))
  }

  #call(name: string, given: Value[]): string | undefined {
    if (TYPE.test(name)) return familyOf(name)
    const forms = [...(this.#functions.get(`${name} ${given.length}`)?.values() ?? [])]
    if (forms.length > 0) {
      given.forEach(
        (value, index) => forms.every((form) => familyOf(form.parameters[index]) === 'float') && makeFloat(value),
      )
      const results = new Set(forms.map(({ returns }) => familyOf(returns)))
      return results.size === 1 ? [...results][0] : undefined
    }
    if (ALSO_FOR_INTEGERS.test(name)) return unify(given)
    if (!isBuiltIn(name) && !/^texture(?:Lod)?$/.test(name)) return undefined
    given.forEach(makeFloat)
    return 'float'
  }
}

/** The statements of one GLSL function. */
export class Body {
  readonly #lines: string[] = []
  #depth: number
  #variables = 0

  /** `depth` is how far its lines are indented. */
  constructor(depth = 1) {
    this.#depth = depth
  }

  add(line: string): void {
    this.#lines.push('  '.repeat(this.#depth) + line)
  }

  /** Declares a variable, and returns its name. */
  declare(type: string, stem: string, value: string): string {
    const name = stem + this.#variables++
    this.add(`${type} ${name} = ${value};`)
    return name
  }

  /** Repeats the statements of `fill` while `condition` holds, which it tests at the end as the tracer's loops do. */
  loop(condition: string, fill: () => void): void {
    this.block(`if (${condition}) do`, fill, ` while (${condition});`)
  }

  /** Puts the statements of `fill` in braces. */
  block(head: string, fill: () => void, tail = ''): void {
    this.add(`${head} {`)
    this.#depth++
    fill()
    this.#depth--
    this.add(`}${tail}`)
  }

  toString(): string {
    return this.#lines.join('\n')
  }
}

/** A whole function. `fill` returns the expression that it returns. */
export function defineFunction(signature: string, fill: (body: Body) => string): string {
  const body = new Body()
  body.add(`return ${fill(body)};`)
  return `${signature} {\n${body.toString()}\n}\n`
}

/** A function of `index` that returns one of `items`. */
export function defineLookup(signature: string, [first, ...rest]: readonly string[]): string {
  return defineFunction(signature, (body) => {
    rest.forEach((item, index) => body.add(`if (index == ${index + 1}) return ${item};`))
    return first
  })
}

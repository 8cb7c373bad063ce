// A few lines of macros or functions that each use the one before twice grow into more than a driver can compile, and
// the page hangs while it tries. Conditions are not evaluated, so every branch of an `#if` counts.
import { withoutComments } from './comments.ts'

const MOST_MACRO_TOKENS = 500_000
const MOST_INLINED_TOKENS = 1_000_000
/** Browsers refuse a longer chain of calls by themselves. */
const DEEPEST_CALL = 256

interface Macro {
  /** Absent if it takes no brackets. */
  parameters?: string[]
  body: string[]
}

const tokensOf = (code: string): string[] => code.match(/\.?\d[\w.]*|\w+|\S/g) ?? []

/** Follows the macros as a preprocessor does, and tells `spend` of each token before it makes it. */
function followMacros(source: string, spend: (tokens: number) => void): string {
  const macros = new Map<string, Macro[]>()
  const active = new Set<string>()

  /** `pending` is a stack, with the next token last. A name in a list marks the end of that macro's body. */
  const expand = (pending: (string | [string])[]): string[] => {
    const next = (): string | undefined => {
      while (Array.isArray(pending.at(-1))) active.delete(pending.pop()![0])
      return pending.pop() as string | undefined
    }
    const takeArguments = (): string[][] | undefined => {
      const open = next()
      if (open !== '(') {
        if (open) pending.push(open)
        return undefined
      }
      const given: string[][] = [[]]
      for (let depth = 0, token; (token = next()) && (depth > 0 || token !== ')');) {
        spend(1)
        depth += Number(token === '(') - Number(token === ')')
        if (token === ',' && depth === 0) given.push([])
        else given.at(-1)!.push(token)
      }
      return given.map((tokens) => expand(tokens.reverse()))
    }

    const expanded: string[] = []
    for (let name; (name = next());) {
      const forms = active.has(name) ? undefined : macros.get(name)
      const given = forms?.some(({ parameters }) => parameters) ? takeArguments() : forms && []
      if (!given) {
        // A macro's name in its own body is marked, so that it is never expanded again.
        expanded.push(active.has(name) ? `@${name}` : name)
        continue
      }
      active.add(name)
      pending.push([name])
      for (const { parameters = [], body } of forms!) {
        spend(1)
        for (let at = body.length; at--;) {
          const tokens = given[parameters.indexOf(body[at])] ?? [body[at]]
          spend(tokens.length || 1)
          for (let index = tokens.length; index--;) pending.push(tokens[index])
        }
      }
    }
    return expanded
  }

  let [code, conditions] = ['', 0]
  for (const part of source.replaceAll('\\\n', '').split(/^[ \t]*(#.*)/m)) {
    const [, keyword, name, parameters, body] = /^#\s*(\w*)\s*(\w*)(\(.*?\))?(.*)/.exec(part) ?? []
    if (keyword?.startsWith('if')) conditions++
    if (keyword === 'endif') conditions--
    if (keyword === 'define') {
      // Under a condition, any of a macro's definitions may be the one in force.
      const forms = (conditions > 0 && macros.get(name)) || []
      forms.push({ parameters: parameters ? (parameters.match(/\w+/g) ?? []) : undefined, body: tokensOf(body) })
      macros.set(name, forms)
    } else if (!/^(?:ifn?def|undef)$/.test(keyword)) {
      const expanded = expand(tokensOf(part).reverse())
      if (keyword === undefined) code += ` ${expanded.join(' ')}`
    }
  }
  return code.replaceAll('@', '')
}

/** The tokens of the largest function once its calls are inlined, as drivers do. `code` has a space between tokens. */
function largestInlined(code: string): number {
  // Names and bodies alternate. A body is taken to run until the next definition.
  const parts = code.split(/ (?!(?:if|for|while|switch) )(\w+) \([^()]*\) \{/)
  // The bodies of each name, as a stack with the earliest last.
  const unmeasured = new Map<string, string[]>()
  for (let at = parts.length - 2; at > 0; at -= 2) {
    const overloads = unmeasured.get(parts[at]) ?? []
    unmeasured.set(parts[at], overloads)
    overloads.push(parts[at + 1])
  }
  const sizes = new Map<string, number>()
  let largest = 0
  const measure = (name: string, depth: number): void => {
    const tokens = unmeasured.get(name)?.pop()?.split(' ') ?? []
    let size = tokens.length
    tokens.forEach((callee, at) => {
      // After a type, the name is a prototype's.
      if (tokens[at + 1] !== '(' || /^(?!return$|else$)\w/.test(tokens[at - 1])) return
      if (!sizes.has(callee) && callee !== name && depth < DEEPEST_CALL) measure(callee, depth + 1)
      size += sizes.get(callee) ?? 0
    })
    // Types are not followed, so a call counts as the largest of the overloads so far.
    sizes.set(name, Math.max(size, sizes.get(name) ?? 0))
    largest = Math.max(largest, size)
  }
  for (let at = 1; at < parts.length; at += 2) measure(parts[at], 0)
  return largest
}

/** Throws if `source` grows too large to compile. `name` is what the user knows it by. */
export function checkExpansion(source: string, name: string): void {
  const check = (tokens: number, limit: number, subject: string): void => {
    if (tokens > limit) throw new RangeError(`${name}: ${subject} to more than the limit of ${limit} tokens`)
  }
  let spent = 0
  const code = followMacros(withoutComments(source), (tokens) =>
    check((spent += tokens), MOST_MACRO_TOKENS, 'its macros expand'),
  )
  check(largestInlined(code), MOST_INLINED_TOKENS, 'with every call inlined, as drivers do, it grows')
}

// Code for WebGL1, or for the site in its early years, uses names that GLSL ES 3.00 dropped or has since taken.
import { type Declarations, isBuiltIn, print, rename, type Token, tokenize } from '@raymarch-kit/glsl'

const OLD_LOOKUP = /^texture(?:[1-3]D|Cube)(Proj)?(Lod|Grad)?(?:EXT|ARB)?$/
const NOW_RESERVED = /^(?:sample|filter|active|common|partition|patch|resource|centroid|smooth|flat|input|output)$/
/** three.js would overwrite a uniform of one of these names, or the vertex shader has it. */
const THREES = /^(?:position|vUv|cameraPosition|isOrthographic|(?:model|modelView|view|normal|projection)Matrix)$/

export interface Updated {
  code: string
  /** The new name of each variable that has one. */
  renamed: Map<string, string>
}

/** Gives the code's own `sample`, `texture`, `round` and the like other names, and `texture2D` its present one. */
export function updateNames(code: string, declared: Declarations, uniforms: readonly string[]): Updated {
  const { functions } = declared
  const macros = new Set(declared.macros)
  const defined = new Set([...macros, ...functions.map(({ name }) => name)])
  const threes = uniforms.filter((name) => THREES.test(name))
  const tokens = tokenize(code)
  const isOldLookup = ({ text, directive }: Token, at: number): boolean =>
    OLD_LOOKUP.test(text) && (tokens[at + 1].text === '(' || directive !== undefined) && !defined.has(text)
  const hasOldLookups = tokens.some(isOldLookup)
  const hasOwnTexture = functions.some(({ name, isConditional }) => name === 'texture' && !isConditional)
  const isTaken = ({ text, directive }: Token, next = ''): boolean => {
    if (text === 'texture') return !macros.has(text) && (next === '(' ? hasOwnTexture : hasOldLookups && !directive)
    return NOW_RESERVED.test(text) ? next !== 'in' && next !== 'out' : threes.includes(text)
  }

  const renamed = new Map<string, string>()
  tokens.forEach((token, at) => {
    const { text } = token
    if (isTaken(token, tokens[at + 1]?.text)) renamed.set(text, (token.text = `rm_${text}`))
    else if (isOldLookup(token, at)) token.text = text.replace(OLD_LOOKUP, 'texture$1$2')
    else if (text === 'sampler1D') token.text = 'sampler2D'
  })
  const overloads = functions.filter(({ name }) => isBuiltIn(name) && !macros.has(name))
  return { code: rename(print(tokens), 'rm_', { functions: overloads }), renamed }
}

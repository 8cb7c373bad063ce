import { cleanSource, declarations, isolate } from '@raymarch-kit/glsl'
import { type CheckedNode, unexpected, ValueError } from '@raymarch-kit/scene'
import type { UserCode } from './Program.ts'

const LONGEST_CODE = 200_000
const MAX_CACHED = 64

type ParsedCode = Omit<UserCode, 'givenUniforms'>

// Parsing is slow, and the same code comes back with every change of structure.
const cache = /* @__PURE__ */ new Map<string, ParsedCode>()

function parse(text: string, prefix: string, path: string): ParsedCode {
  const cleaned = cleanSource(text, path)
  const { functions, uniforms } = declarations(cleaned)
  const returnType = (name: string, parameters: string): string | undefined =>
    functions.find((found) => found.name === name && found.parameters.join() === parameters)?.returns
  const returns = returnType('map', 'vec3')
  if (returns !== 'float' && returns !== 'vec2') {
    throw new ValueError(path, 'expected it to define `float map(vec3 p)` or `vec2 map(vec3 p)`')
  }
  const source = isolate(cleaned, prefix)
  return {
    prefix,
    source,
    hasId: returns === 'vec2',
    hasAlbedo: returnType('albedo', 'float,vec3') === 'vec3',
    uniformTypes: Object.fromEntries(uniforms.map(({ name, type, isArray }) => [name, isArray ? `${type}[]` : type])),
    frameUniforms: [...new Set(source.match(/\bu(?:Time|Mouse|Scroll)\b/g))],
  }
}

/** Checks the code of the scene's `index`th `glsl` node, and gives it names of its own. */
export function readUserCode({ path, values }: CheckedNode, index: number): UserCode {
  const text = values.code.input
  if (typeof text !== 'string' || text.length > LONGEST_CODE) {
    throw unexpected(`${path}.code`, `GLSL of at most ${LONGEST_CODE} characters`, text)
  }
  const prefix = `rmUser${index}_`
  if (cache.size > MAX_CACHED) cache.clear()
  const parsed = cache.get(prefix + text) ?? parse(text, prefix, `${path}.code`)
  cache.set(prefix + text, parsed)
  const givenUniforms = Object.keys(values.uniforms.input ?? {})
  const unknown = givenUniforms.find((name) => !Object.hasOwn(parsed.uniformTypes, name))
  if (unknown) throw new ValueError(`${path}.uniforms.${unknown}`, 'the code declares no such uniform')
  return { ...parsed, givenUniforms }
}

// The Interactive Shader Format declares its uniforms in JSON, in a comment at the top, and leaves the rest to the host.
import type { Declarations } from '@raymarch-kit/glsl'
import { ValueError } from '@raymarch-kit/scene'
import { isRecord } from '../read/project.ts'

const HEADER = /\/\*\s*(\{\s*"[^]*?)(?:\*\/|$)/

const BUILT_INS: Record<string, string> = {
  TIME: 'uniform float TIME;',
  TIMEDELTA: 'uniform float TIMEDELTA;',
  FRAMEINDEX: 'uniform int FRAMEINDEX;',
  DATE: 'uniform vec4 DATE;',
  RENDERSIZE: 'uniform vec2 RENDERSIZE;',
  PASSINDEX: 'const int PASSINDEX = 0;',
  isf_FragNormCoord: 'varying vec2 isf_FragNormCoord;',
  vv_FragNormCoord: 'varying vec2 vv_FragNormCoord;',
  IMG_SIZE: '#define IMG_SIZE(image) vec2(textureSize(image, 0))',
  IMG_NORM_PIXEL: '#define IMG_NORM_PIXEL(image, place) texture(image, place)',
  IMG_PIXEL: '#define IMG_PIXEL(image, place) texture(image, (place) / vec2(textureSize(image, 0)))',
  IMG_THIS_PIXEL: '#define IMG_THIS_PIXEL(image) texture(image, gl_FragCoord.xy / rmToyResolution)',
  IMG_THIS_NORM_PIXEL: '#define IMG_THIS_NORM_PIXEL(image) texture(image, gl_FragCoord.xy / rmToyResolution)',
}

/** The other types are images or sound. */
const INPUT_TYPES = new Map(
  Object.entries({ float: 'float', bool: 'bool', event: 'bool', long: 'int', point2D: 'vec2', color: 'vec4' }),
)

function headerOf(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(HEADER.exec(text)?.[1] ?? '') as Record<string, unknown>
  } catch {
    return undefined
  }
}

function declareInput({ NAME: name, TYPE: kind, DEFAULT: value }: Record<string, unknown>): [string, string] {
  const type = INPUT_TYPES.get(String(kind))
  const start = type && value !== undefined ? ` = ${type}(${[value].flat().map(Number).join()})` : ''
  return [String(name), `uniform ${type ?? 'sampler2D'} ${String(name)}${start};`]
}

/** What an ISF host would put in front of the shader in `text`. Any other shader gets nothing. */
export function isfDeclarations(text: string, used: ReadonlySet<string>, declared: Declarations, name: string): string {
  const header = headerOf(text)
  if (!header && !used.has('RENDERSIZE') && !used.has('isf_FragNormCoord')) return ''
  const listed = (key: string): Record<string, unknown>[] => [header?.[key]].flat().filter(isRecord)
  if (listed('PASSES').some((pass) => pass.TARGET)) {
    throw new ValueError(name, "ISF's PASSES are not supported; give each pass as a buffer's tab")
  }
  const own = new Set([...declared.macros, ...[...declared.uniforms, ...declared.globals].map((each) => each.name)])
  return [...Object.entries(BUILT_INS), ...listed('INPUTS').map(declareInput)]
    .map(([word, line]) => (used.has(word) && !own.has(word) ? `${line}\n` : ''))
    .join('')
}

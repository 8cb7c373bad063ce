import cubeRay from './cube-ray.glsl'
import type { Entry } from './whole-shader.ts'

/**
 * As on the site, the function is declared and called before the user's code, where no macro of theirs can reach.
 * A prototype has to repeat the qualifiers of its definition, so any unusual ones are copied.
 */
export function siteEntry(code: string, name: 'mainImage' | 'mainCubemap'): Entry {
  const given = new RegExp(`void\\s+${name}\\s*\\(([^()]*)\\)`).exec(code)?.[1].split(',') ?? []
  const isCube = name === 'mainCubemap'
  const places = (isCube ? ['vec2', 'vec3', 'vec3'] : ['vec2']).map((type, index) =>
    /\bconst\b/.test(given[index + 1] ?? '') ? `const ${type}` : type,
  )
  const color = /\binout\b/.test(given[0] ?? '') ? 'inout vec4' : 'out vec4'
  return {
    declarations: [isCube ? cubeRay : '', `void ${name}(${color}, ${places.join(', ')});`],
    before: [],
    call: `vec4 color = vec4(0, 0, 0, 1); ${name}(color, gl_FragCoord.xy${isCube ? ', vec3(0), rmToyCubeRay()' : ''}); rmToyColor = color;`,
    inputs: [],
  }
}

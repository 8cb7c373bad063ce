import { FIELD_GLSL } from '@raymarch-kit/field'
import fan from './fan.glsl'
import { MOST_LIGHTS } from './parameters.ts'
import picture from './picture.frag.glsl'
import ray from './ray.glsl'
import misses from './misses.frag.glsl'
import spans from './spans.frag.glsl'
import edges from './edges.frag.glsl'
import { SPAN_CELLS, STRIDES } from './fan.ts'
import sectors from './sectors.vert.glsl'

/** A light's map is drawn as this many strips. More would trim it more closely, and cost more than that saves. */
export const SECTORS = 32

function assemble(...parts: string[]): string {
  const constants = [
    `const int RM_MOST_LIGHTS = ${MOST_LIGHTS};`,
    `const int RM_SECTORS = ${SECTORS};`,
    `const float RM_SPAN_CELLS = ${SPAN_CELLS}.0;`,
  ]
  return ['precision highp float;', 'precision highp int;', ...constants, fan, ...parts].join('\n')
}

export function sectorsShader(): string {
  return assemble(sectors)
}

export function mapShader(pass: number): string {
  return assemble(FIELD_GLSL, ray, pass === STRIDES.length - 1 ? spans : misses)
}

export function edgesShader(): string {
  return assemble(FIELD_GLSL, edges)
}

/** The lights are written out one by one: indexing their uniforms in a loop would double their cost. */
export function pictureShader(lightCount: number): string {
  const terms = Array.from({ length: lightCount }, (_, light) => ` + rmShine(${light}, point)`)
  return assemble(picture, `vec3 rmAllLights(vec2 point) {\n  return vec3(0.0)${terms.join('')};\n}`)
}

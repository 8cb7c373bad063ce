// A scene's lights, as one GLSL function.
import { LIGHTS } from '@raymarch-kit/scene'
import { lightCompiler } from '../light/lazy-light.ts'
import type { LightingPart } from '../program/lights.ts'
import type { Program, ProgramLight } from '../program/Program.ts'
import { defineLookup } from './Body.ts'
import { type Expressions, literal } from './expressions.ts'
import type { Look } from './look-sources.ts'

/** A hard shadow is a soft one that is this sharp where it starts, and one pixel wide from there on. */
const HARD_K = '64.0'
const NO_LIGHT = 'RmLight(p, 0.0, p, 0.0, 0.0, 1.0, 0.0)'

function lightStruct({ type, variant, color, shadow, bias, args }: ProgramLight, { of }: Expressions): string {
  const { toLight, shadowReach, attenuation, cone } = LIGHTS[type].toGlsl(args.map(of), variant)
  const fields = [
    toLight,
    shadowReach,
    attenuation ? `${of(color)} * ${attenuation}` : of(color),
    literal(Number(shadow !== false)),
    literal(Number(shadow === 'hard')),
    shadow === false || shadow === 'hard' ? HARD_K : of(shadow),
    of(bias),
  ]
  const light = `RmLight(${fields.join(', ')})`
  return cone ? `rmWithinCone(${light}, ${cone.join(', ')})` : light
}

/** A scene that uses one of them has fetched them. */
export const lightLooksOf = ({ features }: Program): Record<string, Look> | undefined =>
  features.HAS_LIGHT_LOOKS ? lightCompiler.exports.LOOKS : undefined

export function writeLights(
  { lights, features, lightSource = '' }: Program & LightingPart,
  inputs: Expressions,
): string {
  if (features.HOST_LIGHTS) return lightSource
  const structs = lights.map((light) => lightStruct(light, inputs))
  return `${lightSource}
#define rmMappedShadow(index, p, normal) 1.0
${defineLookup('RmLight rmLightAt(int index, vec3 p)', structs.length > 0 ? structs : [NO_LIGHT])}`
}

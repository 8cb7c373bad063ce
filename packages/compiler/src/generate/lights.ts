// A scene's lights, as one GLSL function.
import { LIGHTS } from '@raymarch-kit/scene'
import type { Program, ProgramLight } from '../program/Program.ts'
import { defineLookup } from './Body.ts'
import { type Expressions, literal } from './expressions.ts'
import type { Look } from './look-sources.ts'

/** A hard shadow is a soft one that is this sharp where it starts, and one pixel wide from there on. */
const HARD_K = '64.0'
const NO_LIGHT = 'RmLight(p, 0.0, p, 0.0, 0.0, 1.0, 0.0)'

function lightStruct({ type, variant, color, shadow, bias, args }: ProgramLight, { of }: Expressions): string {
  const { toLight, shadowReach, attenuation } = LIGHTS[type].toGlsl(args.map(of), variant)
  const fields = [
    toLight,
    shadowReach,
    attenuation ? `${of(color)} * ${attenuation}` : of(color),
    literal(Number(shadow !== false)),
    literal(Number(shadow === 'hard')),
    shadow === false || shadow === 'hard' ? HARD_K : of(shadow),
    of(bias),
  ]
  return `RmLight(${fields.join(', ')})`
}

export const lightLooksOf = (_program: Program): Record<string, Look> | undefined => undefined

export function writeLights({ lights }: Program, inputs: Expressions): string {
  const structs = lights.map((light) => lightStruct(light, inputs))
  const lookup = defineLookup('RmLight rmLightAt(int index, vec3 p)', structs.length > 0 ? structs : [NO_LIGHT])
  return `\n#define rmMappedShadow(index, p, normal) 1.0\n${lookup}`
}

// The look that draws clouds and light shafts, and the functions through which it knows them.
import { LIGHTS } from '@raymarch-kit/scene'
import { defineFunction, defineLookup } from '../generate/Body.ts'
import type { Expressions } from '../generate/expressions.ts'
import { DISTANCE, writeOperand } from '../generate/field.ts'
import type { Hook } from '../generate/looks.ts'
import type { ResultType } from '../generate/scope.ts'
import { BLEND } from '../generate/surfaces.ts'
import air from '../glsl/air/air.glsl'
import cloud from '../glsl/air/cloud.glsl'
import medium from '../glsl/air/medium.glsl'
import shafts from '../glsl/air/shafts.glsl'
import type { Program } from '../program/Program.ts'
import type { Air } from './build-air.ts'

function writeClouds({ clouds }: Air, program: Program, inputs: Expressions): string {
  const { of } = inputs
  const define = (name: string, index: number, result: ResultType): string =>
    defineFunction(`${result.name} ${name}(vec3 p)`, (body) =>
      writeOperand(clouds[index].field, 'p', { program, inputs, result, body }),
    )
  return [
    ...clouds.flatMap((_, index) => [
      define(`rmCloud${index}`, index, DISTANCE),
      define(`rmCloud${index}Blend`, index, BLEND),
    ]),
    defineFunction('RmSpan rmCloudSpan(RmBeam beam)', (body) => {
      body.add('RmSpan span = RmSpan(RM_NOWHERE, 0.0, 0);')
      for (const { box } of clouds) body.add(`rmCrossBox(span, beam, ${box.map(of).join(', ')}, 0);`)
      return 'span'
    }),
    defineFunction('RmMedium rmMediumAt(vec3 p, float blur)', (body) => {
      const media = clouds.map((each, index) => {
        const given = of(each.medium)
        body.add(`rmPuffDetail = ${given}.x / max(${given}.x, blur);`)
        const args = [`rmCloud${index}(p)`, given, of(each.stepFactor), 'rmPuffDetail']
        return body.declare('RmMedium', 'medium', `rmMedium(${args.join(', ')})`)
      })
      return media.length > 0 ? media.reduce((all, next) => `rmMerge(${all}, ${next})`) : 'RM_CLEAR_AIR'
    }),
    defineFunction('RmSurface rmCloudSurfaceAt(vec3 p)', () => {
      const blends = clouds.map((each, index) => [`rmCloud${index}Blend(p)`, `${of(each.medium)}.x`])
      return `rmComplete(${blends.reduce((all, [next, softness]) => BLEND.join(all, next, softness), BLEND.empty)})`
    }),
  ].join('\n')
}

function writeShafts({ shafts: given }: Air, { lights }: Program, { of }: Expressions): string {
  const hasPlaces = lights.map(({ type }) => String(LIGHTS[type].hasPlace))
  return `#define rmShafts ${given ? of(given.strength) : '0.0'}
#define rmDust ${given ? `(${of(given.dust)} + vec4(${of(given.followsEye)} * rmEye, 0.0))` : 'vec4(1.0)'}
${defineLookup('bool rmHasPlace(int index)', hasPlaces.length > 0 ? hasPlaces : ['false'])}`
}

export function airLook(program: Program, inputs: Expressions): { source: string; hooks: Hook[] } {
  const given = program.air!
  const features = `const bool RM_CLOUDS = ${given.clouds.length > 0}, RM_SHAFTS = ${Boolean(given.shafts)};
const bool RM_SOLIDS = ${program.groups.length > 0};

// Defined further on.
vec3 rmToneMap(vec3 light);
void rmLooksPaint(inout RmSurface surface, vec3 p, float patchRadius);
`
  const scene = [writeClouds(given, program, inputs), writeShafts(given, program, inputs)]
  return { source: [features, medium, ...scene, cloud, shafts, air].join('\n'), hooks: ['Travel', 'Lamp', 'Develop'] }
}

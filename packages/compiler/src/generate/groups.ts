// The functions through which the tracer knows a scene: what a ray comes near, how far that is, and how it looks.
import { blockName } from '@raymarch-kit/scene'
import type { FieldOperand, Program } from '../program/Program.ts'
import { type Body, defineFunction } from './Body.ts'
import type { Expressions } from './expressions.ts'
import { DISTANCE, writeOperand } from './field.ts'
import type { ResultType } from './scope.ts'
import { BLEND } from './surfaces.ts'

/** Past this many groups, some share a bit of the mask. It lives in structs, which may have only 16 bits. */
const MASK_BITS = 15

/** A function's name, from the node's `name` or type. Only letters and digits of a user's text get into it. */
function functionName(field: FieldOperand, given: string, index: number): string {
  const stem = /[a-z][a-z\d]{0,30}/i.exec(given)?.[0] ?? ('crowd' in field ? 'crowd' : field.type)
  return `${blockName(stem)}_${index}`
}

export function writeGroups(program: Program, inputs: Expressions): string {
  const { of } = inputs
  const parts = [...program.groups, ...program.planes]
  const names = parts.map(({ field }, index) => functionName(field, program.names[index], index))
  // A ray evaluates only the groups whose boxes it meets. That also keeps its steps, and so its pixel, exactly the same
  // while any other group moves.
  const groups = program.groups.map((group, index) => ({
    ...group,
    name: names[index],
    bit: program.groups.length > 1 ? 1 << (index % MASK_BITS) : 0,
  }))
  const planes = program.planes.map(({ normal }, index) => ({
    normal,
    name: names[groups.length + index],
    offset: `rmPlaneOffset${index}`,
  }))
  const hasCrowds = program.crowds.length > 0

  const define = (name: string, field: FieldOperand, result: ResultType): string =>
    defineFunction(`${result.name} ${name}(vec3 p)`, (body) =>
      writeOperand(field, 'p', { program, inputs, result, body }),
    )
  const addForEachGroup = (body: Body, statement: (group: (typeof groups)[number]) => string): void =>
    groups.forEach((group) => body.add((group.bit ? `if ((groups & ${group.bit}) != 0) ` : '') + statement(group)))

  return [
    ...parts.flatMap(({ field }, index) => [
      define(names[index], field, DISTANCE),
      define(`${names[index]}Blend`, field, BLEND),
    ]),
    // An eye under a plane sees through it, as it would through the back of a mesh.
    ...planes.map(({ offset }) => `float ${offset} = 0.0;`),
    `void rmHidePlanesAbove(vec3 eye) {\n${planes.map(({ name, offset }) => `  ${offset} = rmUnless(0.0, ${name}(eye));\n`).join('')}}\n`,
    defineFunction('RmSpan rmSpanOf(RmBeam beam)', (body) => {
      if (program.features.PLAIN) return 'RmSpan(0.0, beam.reach, -1)'
      body.add('RmSpan span = RmSpan(RM_NOWHERE, 0.0, 0);')
      for (const { box, bit } of groups) body.add(`rmCrossBox(span, beam, ${box!.map(of).join(', ')}, ${bit});`)
      return 'span'
    }),
    defineFunction('vec2 rmGroups(vec3 p, int groups, float overRelaxation)', (body) => {
      body.add('vec2 least = vec2(RM_NOWHERE); // the field, and a safe step')
      if (hasCrowds) body.add('rmStepLimit = RM_NOWHERE;')
      if (program.features.INEXACT) body.add('rmExactField = RM_NOWHERE;')
      addForEachGroup(body, ({ name, stepFactor, overshoot, isInexact }) => {
        const safeStep = stepFactor === undefined ? 'field' : `field * ${of(stepFactor)}`
        const step = overshoot === undefined ? safeStep : `${safeStep} + overRelaxation * ${of(overshoot)}`
        const exact = isInexact === undefined ? 'field' : `field + ${of(isInexact)} * RM_NOWHERE`
        const noteExact = program.features.INEXACT ? ` rmExactField = min(rmExactField, ${exact});` : ''
        return `{ float field = ${name}(p); least = min(least, vec2(field, ${step}));${noteExact} }`
      })
      return hasCrowds ? 'vec2(least.x, min(least.y, rmStepLimit))' : 'least'
    }),
    defineFunction('float rmPlanes(vec3 p)', () =>
      planes.reduce((least, { name, offset }) => DISTANCE.join(least, `${name}(p) + ${offset}`), DISTANCE.empty),
    ),
    defineFunction('vec4 rmFirstPlane(vec3 origin, vec3 ray)', (body) => {
      body.add('vec4 first = vec4(0.0, 1.0, 0.0, RM_NOWHERE); // its normal, and how far off it is')
      for (const { name, normal, offset } of planes)
        body.add(`rmCrossPlane(first, ray, ${of(normal)}, ${name}(origin) + ${offset});`)
      return 'first'
    }),
    defineFunction('RmSurface rmSurfaceAt(vec3 p, int groups)', (body) => {
      const [first = BLEND.empty, ...rest] = planes.map(({ name, offset }) => `rmLift(${name}Blend(p), ${offset})`)
      body.add(`RmBlend blend = ${rest.reduce((joined, plane) => BLEND.join(joined, plane), first)};`)
      addForEachGroup(body, ({ name }) => `blend = ${BLEND.join('blend', `${name}Blend(p)`)};`)
      return 'rmComplete(blend)'
    }),
  ].join('\n')
}

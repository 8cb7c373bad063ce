// The functions through which the tracer knows a scene: what a ray comes near, how far that is, and how it looks.
import {
  type Argument,
  capitalized,
  type CheckedNode,
  ENDLESS,
  type Extent,
  Freedom,
  isEndless,
} from '@raymarch-kit/scene'
import { type Body, defineFunction } from '../Body.ts'
import { Crowd } from '../crowd/Crowd.ts'
import type { Operand } from '../plan.ts'
import { canBeSteep, canChange, isCostly } from '../traits.ts'
import type { Context } from './context.ts'
import { DISTANCE, emitOperand } from './emit.ts'
import type { Surfaces } from './Surfaces.ts'

/** Past this many groups, some share a bit of the mask. It lives in structs, which may have only 16 bits. */
const MASK_BITS = 15
/** A broader bulge would buy few steps, and an endless one would step through everything. */
const ROUNDEST = 2

/** A box's centre and half size. One with no end on one side has none on either, which keeps its numbers exact. */
function boxOf({ low, high }: Extent): [number[], number[]] {
  const goesOn = (axis: number): boolean => isEndless(high[axis] - low[axis])
  return [
    low.map((from, axis) => (goesOn(axis) ? 0 : (from + high[axis]) / 2)),
    low.map((from, axis) => (goesOn(axis) ? ENDLESS : (high[axis] - from) / 2)),
  ]
}

/** A function's name, from the node's `name` or type. Only letters and digits of a user's text get into it. */
function nameOf(operand: Operand, index: number): string {
  const { name, type } = operand instanceof Crowd ? { name: '', type: 'crowd' } : operand.source
  return `rm${capitalized(/[a-z][a-z\d]{0,30}/i.exec(String(name ?? ''))?.[0] ?? type)}_${index}`
}

function normalOf({ placement }: CheckedNode, { slots }: Context): string {
  if (placement.freedom < Freedom.turn) return 'vec3(0.0, 1.0, 0.0)'
  return slots.constant(() => {
    const row = placement.inverse.slice(3, 6)
    return row.map((part) => part / Math.hypot(...row))
  }, placement.turns)
}

export function emitGroups(surfaces: Surfaces, plain: boolean, context: Context): string {
  const { slots, plan } = context
  const named = [...plan.groups, ...plan.planes].map((operand, index) => ({
    operand,
    name: nameOf(operand, index),
    bit: isCostly(operand) ? 1 << (index % MASK_BITS) : 0,
    field: defineFunction(`float ${nameOf(operand, index)}(vec3 p)`, (body) =>
      emitOperand(operand, 'p', DISTANCE, body, context),
    ),
    surface: defineFunction(`RmBlend ${nameOf(operand, index)}Blend(vec3 p)`, (body) =>
      emitOperand(operand, 'p', surfaces, body, context),
    ),
  }))
  const planes = named
    .slice(plan.groups.length)
    .map((plane) => ({ ...plane, normal: normalOf(plane.operand as CheckedNode, context) }))
  const groups = named.slice(0, plan.groups.length).map((group) => {
    const { operand } = group
    const { extent } = operand
    const changes = canChange(operand)
    const take = (read: () => Argument): string => slots.constant(read, changes)
    return {
      ...group,
      box: plain ? '' : [0, 1].map((part) => take(() => boxOf(extent)[part])).join(', '),
      pace: canBeSteep(operand) ? ` * ${take(() => 1 / extent.steepness)}` : '',
      overshoot: plain ? '' : ` + boldness * ${take(() => Math.sqrt(Math.min(extent.roundness, ROUNDEST)))}`,
    }
  })
  const eachGroup = (body: Body, statement: (group: (typeof groups)[number]) => string): void =>
    groups.forEach((group) => body.add((group.bit ? `if ((groups & ${group.bit}) != 0) ` : '') + statement(group)))

  return [
    ...named.flatMap(({ field, surface }) => [field, surface]),
    defineFunction('RmSpan rmSpanOf(RmBeam beam)', (body) => {
      if (plain) return 'RmSpan(0.0, beam.reach, -1)'
      body.add('RmSpan span = RmSpan(RM_NOWHERE, 0.0, 0);')
      for (const { box, bit } of groups) body.add(`rmCrossBox(span, beam, ${box}, ${bit});`)
      return 'span'
    }),
    defineFunction('vec2 rmGroups(vec3 p, int groups, float boldness)', (body) => {
      body.add('vec2 least = vec2(RM_NOWHERE); // the field, and a safe step')
      if (plan.crowds.length > 0) body.add('rmStepLimit = RM_NOWHERE;')
      eachGroup(
        body,
        ({ name, pace, overshoot }) =>
          `{ float gap = ${name}(p); least = min(least, vec2(gap, gap${pace}${overshoot})); }`,
      )
      return plan.crowds.length > 0 ? 'vec2(least.x, min(least.y, rmStepLimit))' : 'least'
    }),
    defineFunction('float rmPlanes(vec3 p)', () =>
      planes.map(({ name }) => `${name}(p)`).reduce((a, b) => `min(${a}, ${b})`, 'RM_NOWHERE'),
    ),
    defineFunction('vec4 rmFirstPlane(vec3 origin, vec3 ray)', (body) => {
      body.add('vec4 first = vec4(0.0, 1.0, 0.0, RM_NOWHERE); // its normal, and how far off it is')
      for (const { name, normal } of planes) body.add(`rmCrossPlane(first, ray, ${normal}, ${name}(origin));`)
      return 'first'
    }),
    defineFunction('RmSurface rmSurfaceAt(vec3 p, int groups)', (body) => {
      body.add(
        `RmBlend blend = ${planes.map(({ name }) => `${name}Blend(p)`).reduce((a, b) => (a ? surfaces.join(a, b) : b), '') || surfaces.nothing};`,
      )
      eachGroup(body, ({ name }) => `blend = ${surfaces.join('blend', `${name}Blend(p)`)};`)
      return 'rmComplete(blend)'
    }),
  ].join('\n')
}

// Turns a node into GLSL statements, for its distance alone or for its distance and how it looks.
import { type CheckedNode, Freedom } from '@raymarch-kit/scene'
import type { Body } from '../Body.ts'
import { Crowd } from '../crowd/Crowd.ts'
import type { Operand } from '../plan.ts'
import { argumentsOf, blendOf, blockName, type Context, placed, scaled } from './context.ts'
import { emitModifier } from './modifiers.ts'

/** What is computed: a `float`, or an `RmBlend`, which carries the surface along with its `gap`. */
export interface Flavor {
  readonly type: string
  /** Stands for nothing being there. */
  readonly nothing: string
  readonly crowd: string
  gap(variable: string): string
  flip(value: string): string
  /** Without `blend` the edge is hard. */
  join(a: string, b: string, blend?: string): string
  /** The whole node, if this flavor need not look inside it. */
  whole(node: CheckedNode, point: string, body: Body, context: Context): string | undefined
}

export function emitShape(node: CheckedNode, local: string, body: Body, context: Context): string {
  if (context.counts) body.add('rmEvaluations++;')
  if (node.type === 'glsl') return context.userCode.map(node, local)
  return `${blockName(node.type)}(${[local, ...argumentsOf(node, context)].join(', ')})`
}

export const DISTANCE: Flavor = {
  type: 'float',
  nothing: 'RM_NOWHERE',
  crowd: 'rmCrowdGap',
  gap: (variable) => variable,
  flip: (value) => `-(${value})`,
  join: (a, b, blend) => (blend ? `rmSmin(${a}, ${b}, ${blend})` : `min(${a}, ${b})`),
  whole(node, point, body, context) {
    if (node.children.length > 0) return undefined
    const gap = emitShape(node, placed(node, point, context), body, context)
    return scaled(node, node.type === 'glsl' ? `${gap}.x` : gap, context)
  },
}

/** Every boolean is a chain of smooth minima, with some of its operands and its result negated. */
function emitBoolean(node: CheckedNode, point: string, flavor: Flavor, body: Body, context: Context): string {
  const blend = blendOf(node, context)
  let folded = ''
  for (const operand of context.plan.operandsOf(node)) {
    const emitted = (): string => emitOperand(operand, point, flavor, body, context)
    const flips = node.type === 'intersect' || (node.type === 'subtract' && !folded)
    const value =
      operand instanceof Crowd
        ? emitOperand(operand, point, flavor, body, context, folded)
        : flips
          ? flavor.flip(emitted())
          : emitted()
    if (!folded) folded = body.declare(flavor.type, node.type, value)
    else body.add(`${folded} = ${operand instanceof Crowd ? value : flavor.join(folded, value, blend)};`)
  }
  return node.type === 'union' ? folded : flavor.flip(folded)
}

/** Adds the statements that `operand` needs, and returns an expression. A crowd carries on the fold in `folded`. */
export function emitOperand(
  operand: Operand,
  point: string,
  flavor: Flavor,
  body: Body,
  context: Context,
  folded = '',
): string {
  if (operand instanceof Crowd)
    return `${flavor.crowd}(${context.crowdName(operand)}, ${point}, ${folded || flavor.nothing})`
  const whole = flavor.whole(operand, point, body, context)
  if (whole) return whole
  if (operand.definition.role === 'boolean') return emitBoolean(operand, point, flavor, body, context)

  const local = body.declare('vec3', 'local', placed(operand, point, context))
  const inner = (at: string): string =>
    body.declare(flavor.type, operand.type, emitOperand(operand.children[0], at, flavor, body, context))
  const result = emitModifier({ node: operand, local, inner, flavor, body, context })
  if (operand.placement.freedom === Freedom.scale)
    body.add(`${flavor.gap(result)} = ${scaled(operand, flavor.gap(result), context)};`)
  return result
}

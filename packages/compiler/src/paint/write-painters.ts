// Writes a `paint` node: each painter is a coat, which covers a share of the pixel and lies over those before it.
import { definitionOf } from '@raymarch-kit/scene'
import { DISTANCE, writeOperand } from '../generate/field.ts'
import type { ResultType, Scope } from '../generate/scope.ts'
import { BLEND } from '../generate/surfaces.ts'
import { crowdCompiler } from '../lazy-crowds.ts'
import type { FieldNode, Program } from '../program/Program.ts'
import { writeWithin } from './write-footprints.ts'

/** Whether a painter only places or copies its children, so that each of them is a coat of its own. */
function onlyArranges({ type, surface, blend }: FieldNode): boolean {
  const definition = definitionOf(type)
  if (surface) return false
  if (definition.role !== 'modifier') return type === 'union' && blend === undefined
  return !definition.keepsChildrenApart && (typeof definition.glsl === 'string' || !definition.glsl.distance)
}

const COAT: ResultType = {
  name: 'RmCoat',
  empty: 'rmNoCoat()',
  crowdFunction: 'rmCrowdCoat',
  distanceOf: (variable) => `${variable}.paint.gap`,
  // A subtraction is always one coat.
  negate: (value) => value,
  join: (under, over) => `rmOvercoat(${under}, ${over})`,
  within: writeWithin,
  writeWhole(node, point, scope) {
    if (onlyArranges(node)) return undefined
    const { body } = scope
    const paint = body.declare('RmBlend', 'paint', writeOperand(node, point, { ...scope, result: BLEND }))
    const middle = body.declare('float', 'middle', `${paint}.gap`)
    const around = body.declare('vec4', 'around', `vec4(${middle})`)
    const taps = body.declare('int', 'taps', `rmTapsNear(${middle})`)
    body.loop(`${taps} > 0`, () => {
      const place = body.declare('vec3', 'place', `rmTapPlace(--${taps})`)
      body.add(`${around} = vec4(${middle}, ${around}.xyz);`)
      body.add(`${middle} = ${writeOperand(node, place, { ...scope, result: DISTANCE })};`)
    })
    return `RmCoat(${paint}, rmCoverage(${middle}, ${around}))`
  },
}

export function writePaint({ children, painters, args }: FieldNode, point: string, scope: Scope): string {
  const { inputs, body } = scope
  const base = body.declare('RmBlend', 'base', writeOperand(children![0], point, scope))
  // A painter may hold a `paint` node of its own.
  const outerUndercoat = body.declare('RmBlend', 'undercoat', 'rmUndercoat')
  const outerBrush = body.declare('vec2', 'brush', 'rmBrush')
  body.add(`rmStartPainting(${base}, ${args!.map(inputs.of).join(', ')});`)
  const coats = body.declare('RmCoat', 'coats', COAT.empty)
  for (const painter of painters!) {
    body.add(`${coats} = ${COAT.join(coats, writeOperand(painter, point, { ...scope, result: COAT }))};`)
  }
  const painted = body.declare('RmBlend', 'painted', `rmApply(${base}, ${coats})`)
  body.add(`rmUndercoat = ${outerUndercoat}; rmBrush = ${outerBrush};`)
  return painted
}

/** The loop over a crowd of painters. */
export const writePainterCrowds = (program: Program): string =>
  crowdCompiler.exports.writeCrowdFunctions(COAT, 'Coat', program, 0)

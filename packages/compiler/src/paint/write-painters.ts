// Writes a `paint` node: each painter is a coat, which lies over those before it.
import { definitionOf } from '@raymarch-kit/scene'
import { writeOperand } from '../generate/field.ts'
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
  distanceOf: (variable) => `${variable}.surface.gap`,
  // A subtraction is always one coat.
  negate: (value) => value,
  join: (under, over) => `rmOvercoat(${under}, ${over})`,
  within: writeWithin,
  writeWhole: (node, point, scope) =>
    onlyArranges(node) ? undefined : `rmCoatOf(${writeOperand(node, point, { ...scope, result: BLEND })})`,
}

/** The variables of coats.glsl that a `paint` node sets, and has to put back for one that it is a painter of. */
const STATE = { rmUndercoat: 'RmBlend', rmSoftness: 'float', rmLeadOfSurface: 'float' }

export function writePaint({ children, painters, args }: FieldNode, point: string, scope: Scope): string {
  const { inputs, body } = scope
  const painted = body.declare('RmBlend', 'painted', writeOperand(children![0], point, scope))
  const restores = Object.entries(STATE).map(([name, type]) => `${name} = ${body.declare(type, 'outer', name)};`)
  const nearness = body.declare('vec2', 'nearness', `rmStartPainting(${painted}, ${args!.map(inputs.of).join(', ')})`)
  const tap = body.declare('float', 'tap', 'float(rmZero)')
  body.loop(`${tap} < RM_TAPS`, () => {
    const place = body.declare('vec3', 'place', `rmTapPlace(${tap})`)
    const [first, ...rest] = painters!.map((painter) => () => writeOperand(painter, place, { ...scope, result: COAT }))
    const coats = body.declare(COAT.name, 'coats', first())
    for (const write of rest) body.add(`${coats} = ${COAT.join(coats, write())};`)
    body.add(`rmAddTap(${painted}, ${tap}, ${coats}, ${nearness});`)
  })
  body.add(restores.join(' '))
  return painted
}

/** The loop over a crowd of painters. */
export const writePainterCrowds = (program: Program): string =>
  crowdCompiler.exports.writeCrowdFunctions(COAT, 'Coat', program, 0)

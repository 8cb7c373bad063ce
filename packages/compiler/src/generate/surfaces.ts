// Carries each shape's surface through the tree, in a struct of the fields that differ between shapes.
import { prefixed } from '@raymarch-kit/glsl'
import { SURFACE } from '@raymarch-kit/scene'
import { paintCompiler } from '../paint/lazy-paint.ts'
import type { FieldNode, Program, SurfaceField } from '../program/Program.ts'
import { FIELDS } from '../program/Surfaces.ts'
import type { Expressions } from './expressions.ts'
import { DISTANCE, withGlassOffset, writeOperand, writeShape } from './field.ts'
import type { ResultType, Scope } from './scope.ts'
import { localDirection, localPoint, parentDistance } from './transform.ts'

/** What glsl/looks/paint/footprint.glsl defines, for a scene with nothing to paint. */
const UNPAINTED = '#define rmPaintedAt(p, groups, direction, normal, height, stride) rmSurfaceAt(p, groups)'

const typeOf = (field: SurfaceField): string => (['number', 'choice'].includes(SURFACE[field]?.kind) ? 'float' : 'vec3')

/** The share of the pixel that a plane's second colour covers. */
function checkerShare(node: FieldNode, point: string, inputs: Expressions): string {
  const [across, up] = ['rmSpot.across', 'rmSpot.up'].map((side) => `(${localDirection(node, side, inputs)}).xz`)
  return `rmCheckerSpot((${localPoint(node, `${point} + rmSpot.centre`, inputs)}).xz, ${across}, ${up})`
}

/** The user's pattern may have edges of its own, so it is sampled at four places in the pixel. */
function writeAlbedo(node: FieldNode, prefix: string, point: string, id: string, { inputs, body }: Scope): string {
  const albedo = body.declare('vec3', 'albedo', 'vec3(0.0)')
  const tap = body.declare('int', 'tap', 'rmZero')
  body.loop(`${tap} < 4`, () => {
    const place = body.declare('vec3', 'place', `${point} + rmSpotTap(${tap}++)`)
    body.add(`${albedo} += 0.25 * ${prefixed(prefix, 'albedo')}(${id}, ${localPoint(node, place, inputs)});`)
  })
  return albedo
}

function writeSurface(node: FieldNode, point: string, scope: Scope): string {
  const { program, inputs, body } = scope
  const { fields, checker, id = { literal: 0 } } = node.surface!
  const [ownColor, ...others] = fields.map(inputs.of)
  const struct = (distance: string, color: string, pattern = 'RM_PLAIN_PAINT'): string =>
    `RmBlend(${[distance, `int(${inputs.of(id)})`, pattern, color, ...others].join(', ')})`

  const code = node.userCode === undefined ? undefined : program.userCode[node.userCode]
  if (code?.hasAlbedo) {
    const found = body.declare('vec2', 'found', writeShape(node, point, scope))
    return struct(
      withGlassOffset(node, parentDistance(node, `${found}.x`, point, inputs), scope),
      writeAlbedo(node, code.prefix, point, `${found}.y`, scope),
      'RM_FINE_PAINT',
    )
  }
  const distance = writeOperand(node, point, { ...scope, result: DISTANCE })
  if (checker === undefined) return struct(distance, ownColor)
  const isFilled = program.features.FILLED_CHECKERS && node === program.planes[0].field
  const share = checkerShare(node, point, inputs) + (isFilled ? ' * (1.0 - rmSpot.leavesPaint)' : '')
  return struct(
    distance,
    `mix(${ownColor}, ${inputs.of(checker)}, ${share})`,
    isFilled ? 'RM_FILLED_CHECKER' : 'RM_FINE_PAINT',
  )
}

export const BLEND: ResultType = {
  name: 'RmBlend',
  empty: 'rmNothing()',
  crowdFunction: 'rmCrowdBlend',
  distanceOf: (variable) => `${variable}.gap`,
  negate: (value) => `rmFlip(${value})`,
  join: (a, b, blend) => `rmJoin(${a}, ${b}${blend ? `, ${blend}` : ''})`,
  writeWhole(node, point, scope) {
    const plain = node.surface && writeSurface(node, point, scope)
    return node.surface?.decoration ? paintCompiler.exports.writeDecoration(node, plain!, scope) : plain
  },
  paint: (...args) => paintCompiler.exports.writePaint(...args),
  within: (node, at, carry, scope, writeChild) =>
    scope.program.features.PAINTS
      ? paintCompiler.exports.writeWithin(node, at, carry, scope, writeChild)
      : writeChild(),
}

/** The structs, and the functions that differ with their fields. An id is whole, since a member may have only 16 bits. */
export function writeSurfaceTypes(program: Program, inputs: Expressions): string {
  const { mixedFields, sharedFields, features } = program
  const struct = (name: string, fields: readonly SurfaceField[]): string =>
    `struct ${name} {\n  float gap;\n  int id;\n  float pattern;\n${fields.map((field) => `  ${typeOf(field)} ${field};\n`).join('')}};\n`
  const complete = (field: SurfaceField): string => {
    if (mixedFields.includes(field)) return `blend.${field}`
    // A scene with no shapes has no surface to share.
    return sharedFields[field] === undefined ? `${typeOf(field)}(1.0)` : inputs.of(sharedFields[field])
  }
  return `${struct('RmBlend', mixedFields)}
${struct('RmSurface', FIELDS)}
RmBlend rmNothing() {
  return RmBlend(RM_NOWHERE, 0, RM_PLAIN_PAINT, ${mixedFields.map((field) => `${typeOf(field)}(0.0)`).join(', ')});
}

RmBlend rmMix(RmBlend a, RmBlend b, float gap, float share) {
  return RmBlend(gap, a.id + (b.id - a.id) * int(share + 0.5), mix(a.pattern, b.pattern, share), ${mixedFields.map((field) => `mix(a.${field}, b.${field}, share)`).join(', ')});
}

RmSurface rmComplete(RmBlend blend) {
  return RmSurface(blend.gap, blend.id, blend.pattern, ${FIELDS.map(complete).join(', ')});
}

bool rmIsShading = false;
${features.PAINTS ? paintCompiler.exports.writePaintFunctions(program) : UNPAINTED}
`
}

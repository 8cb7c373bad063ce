// Carries each shape's surface through the tree. Only the fields that differ between shapes are carried and mixed.
import { type CheckedNode, SURFACE, type Value } from '@raymarch-kit/scene'
import type { Body } from '../Body.ts'
import { literal, type Slots } from '../Slots.ts'
import { constantValue, type Context, liveValue, placed, scaled, turned } from './context.ts'
import { DISTANCE, emitOperand, emitShape, type Flavor } from './emit.ts'

type Field = keyof typeof SURFACE

const FIELDS = Object.keys(SURFACE) as Field[]

const shapesOf = (node: CheckedNode): CheckedNode[] =>
  node.children.length > 0 ? node.children.flatMap(shapesOf) : [node]
const typeOf = (field: Field): string => (['color', 'vector'].includes(SURFACE[field].kind) ? 'vec3' : 'float')
const hasPattern = ({ type, values }: CheckedNode): boolean =>
  type === 'glsl' || (type === 'plane' && values.checker.given)

function expressionOf(field: Field, value: Value, slots: Slots): string {
  if (value.word !== undefined) return literal(SURFACE[field].words!.indexOf(value.word))
  if (value.given) return (SURFACE[field].kind === 'color' ? liveValue : constantValue)(value, slots)
  return literal(value.numbers.length > 1 ? value.numbers : value.number)
}

function emitChecker(node: CheckedNode, point: string, color: string, context: Context): string {
  const [across, up] = ['rmSpot.across', 'rmSpot.up'].map((side) => `(${turned(node, side, context)}).xz`)
  const share = `rmCheckerSpot((${placed(node, `${point} + rmSpot.centre`, context)}).xz, ${across}, ${up})`
  return `mix(${color}, ${liveValue(node.values.checker, context.slots)}, ${share})`
}

/** The user's pattern may have edges of its own, so it is sampled at four places in the pixel. */
function emitAlbedo(node: CheckedNode, point: string, id: string, body: Body, context: Context): string {
  const albedo = body.declare('vec3', 'albedo', 'vec3(0.0)')
  const tap = body.declare('int', 'tap', 'rmZero')
  body.loop(`${tap} < 4`, () => {
    const place = body.declare('vec3', 'place', `${point} + rmSpotTap(${tap}++)`)
    body.add(`${albedo} += 0.25 * ${context.userCode.albedo(node, id, placed(node, place, context))};`)
  })
  return albedo
}

export class Surfaces implements Flavor {
  readonly type = 'RmBlend'
  readonly nothing = 'rmNothing()'
  readonly crowd = 'rmCrowdBlend'
  /** In the order of their ids, where shapes can be picked. */
  readonly shapes: readonly CheckedNode[]
  readonly #mixed: Field[]
  readonly #ids?: Map<CheckedNode, number>

  constructor(root: CheckedNode | undefined, picks: boolean) {
    const shapes = (this.shapes = root ? shapesOf(root) : [])
    const differs = (field: Field): boolean => shapes.some(({ surface }) => surface[field] !== shapes[0].surface[field])
    this.#mixed = FIELDS.filter((field) => field === 'color' || differs(field))
    if (picks) this.#ids = new Map(shapes.map((shape, id) => [shape, id]))
  }

  uses(field: Field): boolean {
    return this.shapes.some(({ surface }) => surface[field].given)
  }

  gap = (variable: string): string => `${variable}.gap`
  flip = (value: string): string => `rmFlip(${value})`
  join = (a: string, b: string, blend?: string): string => `rmJoin(${a}, ${b}${blend ? `, ${blend}` : ''})`

  whole(node: CheckedNode, point: string, body: Body, context: Context): string | undefined {
    const shapes = shapesOf(node)
    const [{ surface }] = shapes
    const isEven = !this.#ids && shapes.every((shape) => shape.surface === surface && !hasPattern(shape))
    if (!isEven && node.children.length > 0) return undefined

    const fields = this.#mixed.map((field) => expressionOf(field, surface[field], context.slots))
    let gap: string
    if (node.type === 'glsl' && context.userCode.partOf(node).reading.hasAlbedo) {
      const found = body.declare('vec2', 'found', emitShape(node, placed(node, point, context), body, context))
      gap = scaled(node, `${found}.x`, context)
      fields[0] = emitAlbedo(node, point, `${found}.y`, body, context)
    } else {
      gap = emitOperand(node, point, DISTANCE, body, context)
      if (node.type === 'plane' && hasPattern(node)) fields[0] = emitChecker(node, point, fields[0], context)
    }
    const id = this.#ids?.get(node)
    return `RmBlend(${gap}, ${id === undefined ? '0.0' : context.slots.live(() => id, false)}, ${fields.join(', ')})`
  }

  /** The structs, and the functions that differ with their fields. */
  declarations(slots: Slots): string {
    const struct = (name: string, fields: Field[]): string =>
      `struct ${name} {\n  float gap;\n  float id;\n${fields.map((field) => `  ${typeOf(field)} ${field};\n`).join('')}};\n`
    const mixed = this.#mixed
    const shared = (field: Field): string =>
      this.shapes[0] ? expressionOf(field, this.shapes[0].surface[field], slots) : `${typeOf(field)}(1.0)`
    return `${struct('RmBlend', mixed)}
${struct('RmSurface', FIELDS)}
RmBlend rmNothing() {
  return RmBlend(RM_NOWHERE, 0.0, ${mixed.map((field) => `${typeOf(field)}(0.0)`).join(', ')});
}

RmBlend rmMix(RmBlend a, RmBlend b, float gap, float share) {
  return RmBlend(gap, mix(a.id, b.id, step(0.5, share)), ${mixed.map((field) => `mix(a.${field}, b.${field}, share)`).join(', ')});
}

RmSurface rmComplete(RmBlend blend) {
  return RmSurface(blend.gap, blend.id, ${FIELDS.map((field) => (mixed.includes(field) ? `blend.${field}` : shared(field))).join(', ')});
}
`
  }
}

// Carries the pixel's footprint down the tree. `rmFootprint0` has it in the space that is being evaluated,
// `rmFootprint1` in the space around the nearest modifier, and so on, as far up as any pattern was given.
import type { Expressions } from '../generate/expressions.ts'
import type { Carry, Scope } from '../generate/scope.ts'
import { localDirection, localPoint } from '../generate/transform.ts'
import type { FieldNode, FieldOperand, Program } from '../program/Program.ts'
import type { PatternSpace } from './Decoration.ts'

const SIDES = [0, 1, 2]

/** A modifier may fold space, so the step that measures it is this share of a pixel. A shorter one would be rounded. */
const STEP = 0.25

export const footprintNames = ({ features }: Program): string[] =>
  Array.from({ length: features.FOOTPRINTS as number }, (_, warps) => `rmFootprint${warps}`)

/** The footprint in a pattern's space. */
export function footprintIn({ warps, origin, inverse }: PatternSpace, inputs: Expressions): string {
  const [outer, transform] = [`rmFootprint${warps.literal}`, { origin, inverse } as FieldNode]
  if (origin === undefined) return outer
  const sides = SIDES.map((side) => localDirection(transform, `${outer}[${side}]`, inputs))
  return `mat4x3(${sides.join(', ')}, ${localPoint(transform, `${outer}[3]`, inputs)})`
}

function readsFootprint(operand: FieldOperand): boolean {
  if ('crowd' in operand || operand.painters) return true
  const { map, motif, mottle, brush, hasSourceColor, keeps = [] } = operand.surface?.decoration ?? {}
  const isDecorated = Boolean(map ?? motif ?? mottle ?? brush ?? hasSourceColor)
  // Every painter keeps something.
  return isDecorated || keeps.length > 0 || Boolean(operand.children?.some(readsFootprint))
}

/** Writes a modifier's child, with the footprint taken into its space meanwhile. */
export function writeWithin(node: FieldNode, at: string, carry: Carry, scope: Scope, writeChild: () => string): string {
  if (!readsFootprint(node)) return writeChild()
  const { program, inputs, body } = scope
  const names = footprintNames(program)
  const sides = SIDES.map((side) => {
    const step = body.declare('vec3', 'side', localDirection(node, `${STEP} * rmFootprint0[${side}]`, inputs))
    return `(${carry(step)}) / ${STEP}`
  })
  const inner = body.declare('mat4x3', 'inner', `rmFootprintAround(${at}, ${sides.join(', ')})`)
  const saved = names.map((name) => body.declare('mat4x3', 'outer', name))
  names.forEach((name, warps) => body.add(`${name} = ${saved[warps - 1] ?? inner};`))
  const child = writeChild()
  names.forEach((name, warps) => body.add(`${name} = ${saved[warps]};`))
  return child
}

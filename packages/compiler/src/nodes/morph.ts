// A `morph` evaluates two children, however many it has: one of those at even places, and one of those at odd places.
// Children of the same structure share their code, and the inputs are those of whichever is in play.
import { type CheckedNode, morph, type MorphSide, morphStateOf } from '@raymarch-kit/scene'
import { buildField, type FieldContext } from '../program/field.ts'
import { Inputs } from '../program/Inputs.ts'
import type { FieldNode, Input } from '../program/Program.ts'
import source from './morph.glsl'
import type { NodeCompiler } from './node-code.ts'

const PARITIES = [0, 1]

/** The side whose child is at an even or an odd place, unless the morph is wholly at the other. */
const sideAt = (node: CheckedNode, parity: number): MorphSide | undefined =>
  morphStateOf(node).sides.find(({ index }) => index % 2 === parity)

/** A copy of part of a program that reads other inputs. As in dependencies.ts, three names hold no input. */
function withInputs<Part>(part: Part, inputs: readonly Input[]): Part {
  if (typeof part === 'number') return inputs[part] as Part
  if (typeof part !== 'object' || part === null) return part
  if (Array.isArray(part)) return part.map((item: unknown) => withInputs(item, inputs)) as Part
  const entries = Object.entries(part).map(([name, value]: [string, unknown]) => [
    name,
    ['literal', 'userCode', 'crowd'].includes(name) ? value : withInputs(value, inputs),
  ])
  return Object.fromEntries(entries) as Part
}

interface Kind {
  readonly field: FieldNode
  /** The inputs of each child that has this structure, by its place. */
  readonly members: Map<number, Inputs>
}

function kindsAt(node: CheckedNode, parity: number, context: FieldContext): Kind[] {
  const kinds = new Map<string, Kind>()
  for (let index = parity; index < node.children.length; index += 2) {
    const inputs = new Inputs()
    const field = buildField(node.children[index], { ...context, inputs })
    const key = JSON.stringify([field, inputs.sizes])
    if (!kinds.has(key)) kinds.set(key, { field, members: new Map() })
    kinds.get(key)!.members.set(index, inputs)
  }
  return [...kinds.values()]
}

function buildKind({ field, members }: Kind, inPlay: () => number, inputs: Inputs): FieldNode {
  const [first] = members.values()
  const shared = first.bindings.map(({ read, moves, isBakeable }, input) => {
    if (members.size === 1) return isBakeable ? inputs.bakeable(read, moves) : inputs.live(read, moves)
    return inputs.live((grids) => (members.get(inPlay()) ?? first).bindings[input].read(grids), true)
  })
  return withInputs(field, shared)
}

const compiler: NodeCompiler = {
  build(node, field, context) {
    const { inputs } = context
    const live = (read: () => number | readonly number[]): Input => inputs.live(read, node.moves)
    const inPlay = (parity: number): number => sideAt(node, parity)?.index ?? -1
    const kinds = PARITIES.map((parity) => kindsAt(node, parity, context))
    field.children = kinds.flatMap((each, parity) => each.map((kind) => buildKind(kind, () => inPlay(parity), inputs)))
    // Where the odd kinds start.
    field.variant = String(kinds[0].length)
    const sides = PARITIES.flatMap((parity) => [
      live(() => kinds[parity].findIndex(({ members }) => members.has(inPlay(parity)))),
      live(() => {
        const { origin = [0, 0, 0], scale = 1 } = sideAt(node, parity) ?? {}
        return [...origin, scale]
      }),
    ])
    field.args = [...sides, live(() => sideAt(node, 1)?.weight ?? 0), live(() => morphStateOf(node).swell)]
  },

  write(node, point, writeChild, { body, inputs, result }) {
    const args = node.args!.map(inputs.of)
    const [share, swell] = args.slice(4)
    const bounds = [0, Number(node.variant), node.children!.length]
    const [even, odd] = PARITIES.map((parity) => {
      const [kind, placement] = args.slice(2 * parity)
      const side = body.declare(result.name, 'side', result.empty)
      const carry = (step: string): string => `(${step}) / ${placement}.w`
      for (let child = bounds[parity]; child < bounds[parity + 1]; child++) {
        body.block(`if (${kind} == ${child - bounds[parity]}.0)`, () => {
          const at = body.declare('vec3', 'aligned', carry(`${point} - ${placement}.xyz`))
          body.add(`${side} = ${writeChild(at, carry, child)};`)
          body.add(`${result.distanceOf(side)} *= ${placement}.w;`)
        })
      }
      return side
    })
    const [first, second] = [even, odd].map((side) => result.distanceOf(side))
    const distance = `rmMorph(${first}, ${second}, ${share}, ${swell})`
    return body.declare(
      result.name,
      'morph',
      result.name === 'float' ? distance : `rmMix(${even}, ${odd}, ${distance}, ${share})`,
    )
  },
}

export const definitions = { morph }
export const blocks = [source]
export const compilers = { morph: compiler }

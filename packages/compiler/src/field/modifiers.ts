// How each modifier wraps the field of its children.
import { type CheckedNode, Freedom, variesByCell } from '@raymarch-kit/scene'
import type { Body } from '../Body.ts'
import { argumentsOf, blockName, constantValue, type Context } from './context.ts'
import type { Flavor } from './emit.ts'

interface Wrapping {
  readonly node: CheckedNode
  /** The point, in the modifier's own space. */
  readonly local: string
  /** Evaluates the children at a point, into a variable. */
  readonly inner: (point: string) => string
  readonly flavor: Flavor
  readonly body: Body
  readonly context: Context
}

/** Returns the variable that holds the result. */
type Modifier = (wrapping: Wrapping) => string

/** A modifier that moves the point with `enter`, and changes the distance with `leave`. */
function simple(
  enter?: (point: string, parts: string[], node: CheckedNode) => string,
  leave?: (gap: string, point: string, parts: string[], node: CheckedNode) => string,
): Modifier {
  return ({ node, local, inner, flavor, body, context }) => {
    const parts = argumentsOf(node, context)
    const result = inner(enter ? body.declare('vec3', 'warped', enter(local, parts, node)) : local)
    if (leave) body.add(`${flavor.gap(result)} = ${leave(flavor.gap(result), local, parts, node)};`)
    return result
  }
}

const around = (axis: string): Modifier =>
  simple(
    (point, [rate, reach], { type }) => `${blockName(type)}(rmWithin(${point}, ${axis}, ${reach}), ${rate})`,
    (gap, point, [, reach]) => `rmBeyond(${gap}, ${point}, ${axis}, ${reach})`,
  )

/** For a shape whose nearest copy is always the one in the point's own cell. */
function foldIntoCell({ node, local, inner, body, context: { slots } }: Wrapping): string {
  const { spacing, count } = node.values
  const [spacings, counts] = [spacing, count].map((value) => constantValue(value, slots))
  const isFixed = slots.bakes && !spacing.moves
  for (const [index, axis] of ['x', 'y', 'z'].entries()) {
    if (isFixed && spacing.numbers[index] === 0) continue
    body.add(
      `${local}.${axis} -= ${spacings}.${axis} * rmCell(${local}.${axis}, ${spacings}.${axis}, ${counts}.${axis});`,
    )
  }
  return inner(local)
}

function askNeighbours({ node, local, inner, flavor, body, context }: Wrapping): string {
  const [spacing, count, low, high] = argumentsOf(node, context)
  const value = (name: string): string => constantValue(node.values[name], context.slots)
  const varies = variesByCell(node.values)
  const cells = body.declare(
    'RmCells',
    'cells',
    `rmCellsNear(${local}, ${spacing}, ${count}, ${low}, ${high}, ${varies})`,
  )
  const result = body.declare(flavor.type, 'nearest', flavor.nothing)
  const cell = body.declare('vec3', 'cell', `${cells}.first`)
  body.loop(`${cell}.z <= ${cells}.last.z`, () => {
    const point = body.declare('vec3', 'copy', `${local} - ${spacing} * ${cell}`)
    const { jitter, shrink, wave } = node.values
    const random =
      jitter.given || shrink.given ? body.declare('vec4', 'random', `rmHash(${cell}, ${value('seed')})`) : ''
    if (jitter.given) body.add(`${point} -= ${value('jitter')} * (2.0 * ${random}.xyz - 1.0);`)
    if (wave.given)
      body.add(`${point} -= ${value('wave')} * sin(${value('phase')} + dot(${value('waveStep')}, ${cell}));`)
    const size = shrink.given && body.declare('float', 'size', `1.0 - ${value('shrink')} * ${random}.w`)
    if (size) body.add(`${point} /= ${size};`)
    const copy = inner(point)
    if (size) body.add(`${flavor.gap(copy)} *= ${size};`)
    body.add(`${result} = ${flavor.join(result, copy)};`)
    body.add(`${cell} = rmNextCell(${cell}, ${cells});`)
  })
  if (varies) body.add(`${flavor.gap(result)} = min(${flavor.gap(result)}, ${cells}.beyond);`)
  return result
}

const MODIFIERS: Record<string, Modifier> = {
  mirror: simple((point, [axes]) => `rmMirror(${point}, ${axes})`),
  twist: around('vec3(0.0, 1.0, 0.0)'),
  bend: around('vec3(0.0, 0.0, 1.0)'),
  shell: simple(undefined, (gap, _, [thickness]) => `rmShell(${gap}, ${thickness})`),
  displace: simple(
    undefined,
    (gap, point, [amplitude, frequency, phase], { values }) =>
      `${gap} + ${amplitude} * ${blockName(values.pattern.word as string)}(${frequency} * ${point} + ${phase})`,
  ),
  repeat(wrapping) {
    const {
      values,
      children: [child],
    } = wrapping.node
    const isSimple = child.definition.symmetric && child.placement.freedom === Freedom.none && !variesByCell(values)
    return isSimple ? foldIntoCell(wrapping) : askNeighbours(wrapping)
  },
}

export const emitModifier: Modifier = (wrapping) => MODIFIERS[wrapping.node.type](wrapping)

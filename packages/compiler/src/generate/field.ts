// Writes a node as GLSL statements, for its distance alone or for its distance and how it looks.
import { prefixed } from '@raymarch-kit/glsl'
import {
  blockName,
  type BooleanDefinition,
  liesInside,
  type ModifierDefinition,
  definitionOf,
} from '@raymarch-kit/scene'
import { nodeCompilers } from '../nodes/node-code.ts'
import type { FieldNode, FieldOperand } from '../program/Program.ts'
import { writeJoin } from './join.ts'
import { foldIntoCell, searchCells } from './repeat.ts'
import type { ResultType, Scope, WriteChild } from './scope.ts'
import { localPoint, parentDistance } from './transform.ts'

/** A shape's distance in its own space. A `glsl` node gives a `vec2` of its distance and id. */
export function writeShape(node: FieldNode, point: string, { program, inputs, body }: Scope): string {
  const local = localPoint(node, point, inputs)
  if (program.counts) body.add('rmEvaluations++;')
  if (node.userCode === undefined)
    return `${blockName(node.variant ?? node.type)}(${[local, ...node.args!.map(inputs.of)].join(', ')})`
  const { prefix, hasId } = program.userCode[node.userCode]
  const call = `${prefixed(prefix, 'map')}(${local})`
  return hasId ? call : `vec2(${call}, 0.0)`
}

export const DISTANCE: ResultType = {
  name: 'float',
  empty: 'RM_NOWHERE',
  crowdFunction: 'rmCrowdGap',
  distanceOf: (variable) => variable,
  negate: (value) => `-(${value})`,
  join: (a, b, blend) => (blend ? `rmSmin(${a}, ${b}, ${blend})` : `min(${a}, ${b})`),
  writeWhole(node, point, scope) {
    if (node.children) return undefined
    const distance = writeShape(node, point, scope)
    return parentDistance(node, node.userCode === undefined ? distance : `${distance}.x`, point, scope.inputs)
  },
}

/** The `RmCrowd` of one of the program's crowds. */
export function crowdStruct(index: number, { program, inputs: { of } }: Pick<Scope, 'program' | 'inputs'>): string {
  const { corner, cells, leaves, blend, boundError, lipschitz, profile, isGroup } = program.crowds[index]
  const fields = [of(corner), of(cells), `ivec2(${of(leaves)})`, of(blend), of(boundError), of(lipschitz), of(profile)]
  return `RmCrowd(${index}, ${fields.join(', ')}, ${isGroup})`
}

/** A crowd carries on the chain of minima that `soFar` holds. */
function writeCrowd(index: number, point: string, scope: Scope, soFar: string = scope.result.empty): string {
  return `${scope.result.crowdFunction}(${crowdStruct(index, scope)}, ${point}, ${soFar})`
}

function writeBoolean(node: FieldNode, definition: BooleanDefinition, point: string, scope: Scope): string {
  const { result, body, inputs } = scope
  const blend = node.blend === undefined ? undefined : inputs.of(node.blend)
  const profile = node.profile === undefined ? undefined : inputs.of(node.profile)
  let chain: string | undefined
  node.children!.forEach((operand, index) => {
    const isCrowd = 'crowd' in operand
    const value = isCrowd ? writeCrowd(operand.crowd, point, scope, chain) : writeOperand(operand, point, scope)
    const signed = liesInside(definition, index) ? result.negate(value) : value
    if (!chain) chain = body.declare(result.name, node.type, signed)
    else if (isCrowd) body.add(`${chain} = ${value};`)
    else writeJoin(scope, chain, signed, blend, profile)
  })
  const joined = definition.inside === 'none' ? chain! : result.negate(chain!)
  if (!node.box) return joined
  const held = body.declare(result.name, node.type, joined)
  body.add(`${result.distanceOf(held)} = ${parentDistance(node, result.distanceOf(held), point, inputs)};`)
  return held
}

function writeModifier(node: FieldNode, { glsl }: ModifierDefinition, point: string, scope: Scope): string {
  const { result, body, inputs } = scope
  const local = body.declare('vec3', 'local', localPoint(node, point, inputs))
  const writeChild: WriteChild = (at, carry = (step) => step, index = 0) => {
    const write = (): string => body.declare(result.name, node.type, writeOperand(node.children![index], at, scope))
    return result.within ? result.within(node, at, carry, scope, write) : write()
  }
  let variable: string
  const changeDistance = (change: (distance: string) => string): void =>
    body.add(`${result.distanceOf(variable)} = ${change(result.distanceOf(variable))};`)

  if (glsl === 'own') variable = nodeCompilers[node.type]!.write!(node, local, writeChild, scope)
  else if (glsl === 'grid') variable = (node.search ? searchCells : foldIntoCell)(node, local, writeChild, scope)
  else {
    const args = node.args!.map(inputs.of)
    const warp = (from: string): string => glsl.point!(from, args, node.variant)
    const warped = glsl.point && body.declare('vec3', 'warped', warp(local))
    variable = warped ? writeChild(warped, (step) => `${warp(`(${local} + ${step})`)} - ${warped}`) : writeChild(local)
    if (glsl.distance) changeDistance((distance) => glsl.distance!(distance, local, args, node.variant))
  }
  if (node.scale !== undefined) changeDistance((distance) => parentDistance(node, distance, point, inputs))
  return variable
}

/** Lets a ray inside glass look past the shapes that are glass. */
export function withGlassOffset({ surface }: FieldNode, distance: string, { program, inputs }: Scope): string {
  if (!surface || !program.features.GLASS_HOLDS_SHAPES) return distance
  const glass = surface.fields[program.mixedFields.indexOf('glass')]
  return inputs.constant(glass) === 0 ? distance : `(${distance} + rmGlassOffset * sign(${inputs.of(glass)}))`
}

/** Adds the statements that `operand` needs, and returns an expression for it. */
export function writeOperand(operand: FieldOperand, point: string, scope: Scope): string {
  if ('crowd' in operand) return writeCrowd(operand.crowd, point, scope)
  const value = writeNode(operand, point, scope)
  return scope.result === DISTANCE ? withGlassOffset(operand, value, scope) : value
}

function writeNode(operand: FieldNode, point: string, scope: Scope): string {
  const whole = scope.result.writeWhole(operand, point, scope)
  if (whole) return whole
  const definition = definitionOf(operand.type)
  if (definition.role === 'modifier') return writeModifier(operand, definition, point, scope)
  if (operand.painters)
    return scope.result.paint?.(operand, point, scope) ?? writeOperand(operand.children![0], point, scope)
  return writeBoolean(operand, definition as BooleanDefinition, point, scope)
}

// A node's transform, as GLSL expressions.
import type { FieldNode } from '../program/Program.ts'
import { type Expressions, literal } from './expressions.ts'

/** Less than this is what rounding leaves of a 0 in a rotation. */
const NEGLIGIBLE = 1e-12

const counts = (entry: number): boolean => Math.abs(entry) >= NEGLIGIBLE

/** A constant matrix times a vector, leaving out the terms that are 0: most rotations are about one axis. */
function constantProduct(rows: readonly (readonly number[])[], vector: string): string {
  if (rows.flat().every(counts)) return `(${vector}) * mat3(${rows.flat().map(literal).join(', ')})`
  const dot = (row: readonly number[]): string =>
    row.flatMap((entry, axis) => (counts(entry) ? `${literal(entry)} * (${vector}).${'xyz'[axis]}` : [])).join(' + ')
  return `vec3(${rows.map((row) => dot(row) || '0.0').join(', ')})`
}

/** A direction of the parent's space in the node's own. */
export function localDirection({ inverse }: FieldNode, direction: string, inputs: Expressions): string {
  if (!inverse) return direction
  const rows = inverse.map((row) => inputs.constant(row) as number[] | undefined)
  if (rows.every((row) => row !== undefined)) return constantProduct(rows, direction)
  return `(${direction}) * mat3(${inverse.map(inputs.of).join(', ')})`
}

/** A point of the parent's space in the node's own. */
export function localPoint(node: FieldNode, point: string, inputs: Expressions): string {
  return node.origin === undefined ? point : localDirection(node, `${point} - ${inputs.of(node.origin)}`, inputs)
}

/** Holds a stretched field to the distance to its box. A field that scales evenly just now skips that. */
function withinBox(node: FieldNode, distance: string, point: string, inputs: Expressions): string {
  if (!node.box) return distance
  const { stretch, centre, halfSize } = node.box
  const args = [stretch, centre, halfSize].map(inputs.of).join(', ')
  return `rmStretched(${distance}, ${localPoint(node, point, inputs)}, ${args})`
}

/** A distance of the node's own space in its parent's, where it was asked about `point`. */
export function parentDistance(node: FieldNode, distance: string, point: string, inputs: Expressions): string {
  const { scale, fade } = node
  const held = withinBox(node, scale === undefined ? distance : `${distance} * ${inputs.of(scale)}`, point, inputs)
  return fade === undefined || inputs.constant(fade) === 0 ? held : `(${held} + ${inputs.of(fade)})`
}

// The two ways to evaluate a `repeat`. Each returns the variable that holds the result.
import type { FieldNode } from '../program/Program.ts'
import type { Scope, WriteChild } from './scope.ts'

/** For a shape whose nearest copy is always the one in the point's own cell. */
export function foldIntoCell(node: FieldNode, point: string, writeChild: WriteChild, { inputs, body }: Scope): string {
  const [spacing, count] = node.args!.map(inputs.of)
  const constantSpacing = inputs.constant(node.args![0]) as number[] | undefined
  for (const [index, axis] of ['x', 'y', 'z'].entries()) {
    if (constantSpacing?.[index] === 0) continue
    body.add(`${point}.${axis} -= ${spacing}.${axis} * rmCell(${point}.${axis}, ${spacing}.${axis}, ${count}.${axis});`)
  }
  return writeChild(point)
}

/** Evaluates the copy in every cell that can reach the point. */
export function searchCells(node: FieldNode, point: string, writeChild: WriteChild, scope: Scope): string {
  const { body, result } = scope
  const { of } = scope.inputs
  const [spacing, count, low, high] = node.args!.map(of)
  const { seed, firstCell, jitter, wave, shrink } = node.search!
  const varies = seed !== undefined || wave !== undefined
  const cells = body.declare(
    'RmCells',
    'cells',
    `rmCellsNear(${[point, spacing, count, low, high, varies].join(', ')})`,
  )
  const nearest = body.declare(result.name, 'nearest', result.empty)
  const cell = body.declare('vec3', 'cell', `${cells}.first`)
  body.loop(`${cell}.z <= ${cells}.last.z`, () => {
    const inCopy = body.declare('vec3', 'copy', `${point} - ${spacing} * ${cell}`)
    const index = firstCell === undefined ? cell : `${cell} + ${of(firstCell)}`
    const random = seed !== undefined && body.declare('vec4', 'random', `rmHash(${index}, ${of(seed)})`)
    if (jitter !== undefined) body.add(`${inCopy} -= ${of(jitter)} * (2.0 * ${random}.xyz - 1.0);`)
    if (wave) body.add(`${inCopy} -= ${of(wave.offset)} * sin(${of(wave.phase)} + dot(${of(wave.step)}, ${cell}));`)
    const size = shrink !== undefined && body.declare('float', 'size', `1.0 - ${of(shrink)} * ${random}.w`)
    if (size) body.add(`${inCopy} /= ${size};`)
    const copy = writeChild(inCopy, size ? (step) => `(${step}) / ${size}` : undefined)
    if (size) body.add(`${result.distanceOf(copy)} *= ${size};`)
    body.add(`${nearest} = ${result.join(nearest, copy)};`)
    body.add(`${cell} = rmNextCell(${cell}, ${cells});`)
  })
  if (varies) body.add(`${result.distanceOf(nearest)} = min(${result.distanceOf(nearest)}, ${cells}.beyond);`)
  return nearest
}

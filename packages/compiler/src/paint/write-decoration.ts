// Lays a shape's patterns on its colour: a logo's own colours, then the map, the motif and the mottling.
import { blockName } from '@raymarch-kit/scene'
import type { Expressions } from '../generate/expressions.ts'
import type { Scope } from '../generate/scope.ts'
import type { FieldNode } from '../program/Program.ts'
import type { Motif } from './Decoration.ts'
import { footprintIn } from './write-footprints.ts'

/** The share of the footprint that a motif covers. */
function motifShare({ name, layout, cellSize, chart }: Motif, footprint: string, { of }: Expressions): string {
  const solid = `${footprint}, ${of(cellSize)}`
  const round = chart && [footprint, ...chart.map(of)].join(', ')
  if (name === 'dots') {
    if (layout === 'faces' || layout === 'floor') return `rmDotsOnFaces(${solid})`
    return round && layout !== 'turned' ? `rmDotsInRings(${round})` : `rmScatteredDots(${solid})`
  }
  const cells = round ? `${layout === 'turned' ? 'rmTurnedCells' : 'rmRoundCells'}(${round})` : `rmSolidCells(${solid})`
  // Stripes are level, except on a floor, which they would miss, and on a ring, which they go around like a lifebuoy's.
  if (name === 'stripes') return `rmStripesOf(${cells}).${layout === 'floor' || layout === 'ring' ? 'x' : 'y'}`
  return `${blockName(name)}Of(${cells})`
}

/** `plain` is the node's `RmBlend` without its decoration. */
export function writeDecoration(node: FieldNode, plain: string, { program, inputs, body }: Scope): string {
  const { keeps, hasSourceColor, map, motif, mottle, brush } = node.surface!.decoration!
  const kept = keeps.filter((field) => program.mixedFields.includes(field))
  if (kept.length === 0 && !hasSourceColor && !map && !motif && !mottle && !brush) return plain

  const { of } = inputs
  const surface = body.declare('RmBlend', 'decorated', plain)
  for (const field of kept) body.add(`${surface}.${field} = rmUndercoat.${field};`)
  if (brush) body.add(`if (rmIsShading) ${surface}.physical.yz = rmBrushingOf(${footprintIn(brush, inputs)});`)
  if (hasSourceColor) {
    const own = body.declare('mat4x3', 'footprint', footprintIn({ ...node, warps: { literal: 0 } }, inputs))
    const args = [`${own}[3]`, `${own}[0]`, `${own}[1]`, ...node.args!.map(of)]
    body.add(`if (rmIsShading) rmLayOn(${surface}, ${blockName(node.type)}Color(${args.join(', ')}), 1.0);`)
  }
  if (map) {
    const args = [surface, footprintIn(map.space, inputs), of(map.image), of(map.width)]
    body.add(`if (rmIsShading) rmLayMapOn(${args.join(', ')});`)
  }
  if (motif) {
    const share = motifShare(motif, footprintIn(motif.space, inputs), inputs)
    body.add(`if (rmIsShading) rmLayOn(${surface}, ${of(motif.color)}, ${share});`)
  }
  if (mottle) {
    const origin = mottle.isInWorld ? 'rmWorldOrigin' : 'vec3(0.0)'
    const args = [surface, footprintIn(mottle.space, inputs), origin, ...mottle.args.map(of)]
    body.add(`if (rmIsShading) rmLayMottleOn(${args.join(', ')});`)
  }
  return surface
}

// The GLSL that a painted scene's code calls.
import brush from '../glsl/looks/paint/brush.glsl'
import coats from '../glsl/looks/paint/coats.glsl'
import dots from '../glsl/looks/paint/dots.glsl'
import footprint from '../glsl/looks/paint/footprint.glsl'
import map from '../glsl/looks/paint/map.glsl'
import motifs from '../glsl/looks/paint/motifs.glsl'
import mottle from '../glsl/looks/paint/mottle.glsl'
import roundMotifs from '../glsl/looks/paint/round-motifs.glsl'
import { lookSources } from '../lazy-modules.ts'
import type { Program } from '../program/Program.ts'
import { footprintNames } from './write-footprints.ts'

export function writePaintFunctions(program: Program): string {
  const { PAINTERS, MAPS, MOTIFS, BRUSHED, MOTTLES_SHAPES } = program.features
  return [
    `mat4x3 ${footprintNames(program).join(', ')};`,
    footprint,
    ...(PAINTERS ? [coats] : []),
    ...(BRUSHED ? [brush] : []),
    ...(MAPS ? [map] : []),
    ...(MOTIFS ? [motifs, dots, roundMotifs] : []),
    ...(MOTTLES_SHAPES ? [lookSources.exports.mottleShare, mottle] : []),
  ].join('\n')
}

// What is drawn on a shape, as part of a program.
import type { FieldNode, Input, SurfaceField } from '../program/Program.ts'

/** The space of the node that gave a pattern. */
export interface PatternSpace extends Pick<FieldNode, 'origin' | 'inverse'> {
  /** The modifiers that lie between that node and the decorated one. */
  readonly warps: { readonly literal: number }
}

/** How a motif's cells are laid out: by planes through a solid, on each flat face, or around the y axis. */
export type MotifLayout = 'solid' | 'faces' | 'floor' | 'round' | 'ring' | 'turned'

export interface Motif {
  readonly space: PatternSpace
  readonly name: string
  readonly layout: MotifLayout
  readonly color: Input
  readonly cellSize: Input
  /** For a layout around the y axis, the `profile` and `fit` of round-motifs.glsl. */
  readonly chart?: readonly [Input, Input]
}

export interface Decoration {
  /** The fields that a painter takes from the surface under it. */
  readonly keeps: readonly SurfaceField[]
  readonly hasSourceColor: boolean
  readonly map?: { readonly space: PatternSpace; readonly image: Input; readonly width: Input }
  readonly motif?: Motif
  /** The space around whose y axis it is brushed. */
  readonly brush?: PatternSpace
  /** `args` are the colour, gradient, offset and noise. */
  readonly mottle?: { readonly space: PatternSpace; readonly isInWorld: boolean; readonly args: readonly Input[] }
}

// Where a program's inputs lie among the floats of its uniforms or of a record.
import type { Argument } from '@raymarch-kit/scene'

/** All that WebGL2 promises. */
export const MAX_TEXTURE_SIDE = 2048

/** A power of two. Eight are enough for the most leaves that a scene may have; fewer fit if a record is very long. */
export const recordsPerRow = (stride: number): number =>
  2 ** Math.min(3, Math.floor(Math.log2(MAX_TEXTURE_SIDE / stride)))

/** By input, the values that are compiled into the shader. The others are read at run time. */
export type Constants = readonly (Argument | undefined)[]

/** Lists that are too long for uniforms, as the rows of an RGBA texture that is `MAX_TEXTURE_SIDE` wide. */
export interface Table {
  floats?: Float32Array
  /** Copies in the lists as they are now. Inputs say where each one is, so call it before reading those. */
  update?: () => void
}

export interface Layout {
  /** The first float of each input. */
  readonly offsets: readonly number[]
  readonly vectors: number
}

/** Packs the inputs without gaps, so one may lie across two vectors. A constant takes no room. */
export function layOut(inputSizes: readonly number[], constants: Constants = []): Layout {
  let floats = 0
  const offsets = inputSizes.map((size, input) => {
    const offset = floats
    if (constants[input] === undefined) floats += size
    return offset
  })
  return { offsets, vectors: Math.ceil(floats / 4) }
}

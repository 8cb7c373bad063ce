// Where a program's inputs lie among the floats of its uniforms or of a record.
import type { Argument } from '@raymarch-kit/scene'

/** Few, since a record can take over a hundred texels and WebGL2 promises only 2,048 a side. A power of two. */
export const RECORDS_PER_ROW = 4

/** By input, the values that are compiled into the shader. The others are read at run time. */
export type Constants = readonly (Argument | undefined)[]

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

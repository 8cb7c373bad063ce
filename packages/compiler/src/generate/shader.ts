// What every shader of the tracer starts with, whichever package writes the rest.
import { withBlocks } from '@raymarch-kit/glsl'
import sample from '../glsl/sample.glsl'
import { literal } from './expressions.ts'

/** What the tracer and the passes that read its samples agree on, in pixels. */
export const SAMPLING = {
  /** The side of a tile. Its corners are traced first, and its pixels only if those disagree. */
  TILE: 4,
  /** A ray's nearest miss is recorded out to here. */
  WIDEST_MISS: 8,
}

const PRECISION = ['float', 'int', 'sampler2D', 'usampler2D', 'sampler3D', 'sampler2DArray', 'samplerCube']
  .map((type) => `precision highp ${type};\n`)
  .join('')

export function shader(...parts: string[]): string {
  return PRECISION + floatConstants(SAMPLING) + sample + withBlocks(parts.join('\n'))
}

export function floatConstants(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `const float RM_${name} = ${literal(value)};\n`)
    .join('')
}

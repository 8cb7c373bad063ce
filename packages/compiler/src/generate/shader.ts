// What every shader of the tracer starts with, whichever package writes the rest.
import { addBlockFiles, withBlocks } from '@raymarch-kit/glsl'
import sample from '../glsl/sample.glsl'
import { CALLS_RARE_BLOCK, rareBlocks } from '../lazy-modules.ts'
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
  const source = parts.join('\n')
  if (CALLS_RARE_BLOCK.test(source)) addBlockFiles(rareBlocks.exports.blocks)
  return PRECISION + floatConstants(SAMPLING) + sample + withBlocks(source)
}

export function floatConstants(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `const float RM_${name} = ${literal(value)};\n`)
    .join('')
}

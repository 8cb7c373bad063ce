// The shaders that turn traced samples into a picture.
import { createPass } from '@raymarch-kit/gpu'
import { floatConstants, type Program, SAMPLING, shader } from '@raymarch-kit/compiler'
import type { RawShaderMaterial } from 'three'
import { createCoverPass } from './direct-draw.ts'
import classify from './glsl/classify.glsl'
import compose from './glsl/compose.glsl'
import smooth from './glsl/smooth.glsl'
import tileVertex from './glsl/tile.vert.glsl'
import tiles from './glsl/tiles.glsl'
import traceVertex from './glsl/trace.vert.glsl'
import type { Uniforms } from './uniforms.ts'

/** What a tile needs, going by the samples at its corners. Each class needs more than the one before. */
export const Need = {
  /** Its colours can be interpolated. */
  SMOOTH: 0,
  /** Its depth and its shade can. */
  SHADED: 1,
  /** Its depth can. */
  PLACED: 2,
  /** It holds a silhouette. */
  EDGE: 3,
  /** Nothing is taken from the corners. */
  UNKNOWN: 4,
}

export interface TilePasses {
  trace: RawShaderMaterial
  classify: RawShaderMaterial
  smooth: RawShaderMaterial
}

const withTiles = (...parts: string[]): string => shader(floatConstants({ ...SAMPLING, ...Need }), tiles, ...parts)

/** The material's own shader: `main` may call `rmCompose`. */
export const composeShader = (main: string): string => withTiles(compose, main)

/** The passes that are the same for every scene. */
export function createFixedPasses(uniforms: Uniforms): Omit<TilePasses, 'trace'> {
  return {
    classify: createCoverPass(withTiles(classify), uniforms),
    smooth: createPass(withTiles(smooth), uniforms, {
      vertexShader: withTiles(tileVertex, 'void main() { rmPlaceTile(); }'),
    }),
  }
}

export function createTilePasses({ traceShader }: Program, uniforms: Uniforms): TilePasses {
  const trace = createPass(traceShader, uniforms, { vertexShader: withTiles(tileVertex, traceVertex) })
  return { trace, ...createFixedPasses(uniforms) }
}

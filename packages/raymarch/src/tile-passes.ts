// The shaders that turn traced samples into a picture.
import { floatConstants, SAMPLING, shader } from '@raymarch-kit/compiler'
import { Pass } from '@raymarch-kit/gpu'
import classify from './glsl/classify.glsl'
import compose from './glsl/compose.glsl'
import smooth from './glsl/smooth.glsl'
import tileVertex from './glsl/tile.vert.glsl'
import tiles from './glsl/tiles.glsl'
import traceVertex from './glsl/trace.vert.glsl'
import type { LensUniforms } from './Lens.ts'
import type { FieldUniforms } from './SceneUniforms.ts'
import type { SampleUniforms } from './TileTargets.ts'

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

/** What a ray needs: the scene, the eye, and the form in which its light is stored. */
export interface RayUniforms extends FieldUniforms, LensUniforms {
  rmIsToScreen: boolean
  rmEncodes: number
  toneMappingExposure: number
}

export interface TilingUniforms extends SampleUniforms {
  /** The columns and rows of tiles, then the lowest class that is drawn and the highest. */
  rmTiling: readonly number[]
}

export interface TilePasses {
  trace: Pass<RayUniforms & TilingUniforms & { rmSampleStride: number }>
  classify: Pass<SampleUniforms & { rmPixelAngle: number; rmNeedsDepth: number; rmLeastNeed: number; rmZero: 0 }>
  smooth: Pass<TilingUniforms>
}

const withTiles = (...parts: string[]): string => shader(floatConstants({ ...SAMPLING, ...Need }), tiles, ...parts)

/** The material's own shader: `main` may call `rmCompose`. */
export const composeShader = (main: string): string => withTiles(compose, main)

/** The passes that are the same for every scene. */
export function createFixedPasses(): Omit<TilePasses, 'trace'> {
  return {
    classify: new Pass(withTiles(classify)),
    smooth: new Pass(withTiles(smooth), withTiles(tileVertex, 'void main() { rmPlaceTile(); }')),
  }
}

export function createTilePasses(traceShader: string): TilePasses {
  return { trace: new Pass(traceShader, withTiles(tileVertex, traceVertex)), ...createFixedPasses() }
}

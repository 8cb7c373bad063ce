// The shaders that turn traced samples into a picture.
import { floatConstants, shader, type Shaders } from '@raymarch-kit/compiler'
import { Pass } from '@raymarch-kit/gpu'
import type { Matrix3 } from 'three'
import classify from './glsl/classify.glsl'
import edge from './glsl/edge.glsl'
import fill from './glsl/fill.glsl'
import picture from './glsl/picture.glsl'
import resolve from './glsl/resolve.glsl'
import resolveVertex from './glsl/resolve.vert.glsl'
import tileVertex from './glsl/tile.vert.glsl'
import traceVertex from './glsl/trace.vert.glsl'
import type { LensUniforms } from './Lens.ts'
import type { FieldUniforms } from './SceneUniforms.ts'
import type { TargetUniforms } from './TileTargets.ts'

/** What a tile needs, going by the samples at its corners. Each class needs more than the one before. */
export const Need = {
  /** Its colours can be interpolated. */
  SMOOTH: 0,
  /** Its depth and its light can, and each pixel needs only its paint. */
  PAINTED: 1,
  /** Its depth and its shade can. From here on, each pixel gets a ray. */
  SHADED: 2,
  /** Its depth can. */
  PLACED: 3,
  /** It holds a silhouette, or a surface that may have holes or bumps. */
  EDGE: 4,
  /** Nothing is taken from the corners. */
  UNKNOWN: 5,
}

/** What a ray needs: the scene, the eye, and how its light is tone mapped. */
export interface RayUniforms extends FieldUniforms, LensUniforms {
  rmIsToScreen: boolean
  toneMappingExposure: number
}

/** As tile.vert.glsl declares them. */
export interface TilingUniforms extends TargetUniforms {
  rmTiling: readonly number[]
  rmTileCount: readonly number[]
  rmWanted: readonly number[]
}

type ScenePass = Pass<RayUniforms & TilingUniforms & { rmSampling: readonly number[]; rmShowsCount: number }>

export interface TilePasses {
  trace: ScenePass
  paint?: ScenePass
  classify: Pass<TargetUniforms & { rmPixelAngle: number; rmNeedsDepth: number; rmZero: 0 }>
  fill: Pass<TargetUniforms & { rmToChecker: Matrix3 }>
  resolve: Pass<TilingUniforms>
}

const withNeeds = (...parts: string[]): string => shader(floatConstants(Need), ...parts)

/** The material's own shader: `main` may call `rmPictureAt`. */
export const pictureShader = (main: string): string => shader(picture, main)

/** A pass that draws the tiles which are traced. */
export const createTilePass = <Uniforms extends TilingUniforms>(main: string): Pass<Uniforms> =>
  new Pass(withNeeds(main), withNeeds(tileVertex, resolveVertex))

export function createTilePasses({ traceShader, paintShader }: Shaders, fillsChecker: boolean): TilePasses {
  const vertexShader = withNeeds(tileVertex, traceVertex)
  return {
    classify: new Pass(withNeeds(classify)),
    fill: new Pass(shader(`const bool RM_FILLED_CHECKERS = ${fillsChecker};`, fill)),
    resolve: createTilePass(`${edge}\n${resolve}`),
    trace: new Pass(traceShader, vertexShader),
    paint: paintShader ? new Pass(paintShader, vertexShader) : undefined,
  }
}

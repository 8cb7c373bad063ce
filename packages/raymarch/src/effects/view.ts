// One draw of a scene's material, as its effects see it.
import type { Vec2 } from '@raymarch-kit/scene'
import { Matrix3, type ShaderMaterial, type Vector4, type WebGLRenderer } from 'three'
import type { KeptPicture } from '../KeptPicture.ts'
import type { LensUniforms } from '../Lens.ts'
import type { Tracing } from '../TilePipeline.ts'
import type { TracerShaders } from '../tracer-shaders.ts'

export interface Draw {
  readonly renderer: WebGLRenderer
  readonly shaders: TracerShaders
  readonly material: ShaderMaterial
  readonly lens: LensUniforms
  readonly picture: KeptPicture
  /** The picture's, in samples. */
  readonly size: Vec2
  /** In the target's pixels, of which a sample may span several. */
  readonly viewport: Vector4
  /** Whether the target takes sRGB, and not linear light. */
  readonly isEncoded: boolean
  /** The uniforms of the tone mapping. */
  readonly output: object
  readonly prepare: () => Tracing
}

/** Where a picture lies in a larger one that is drawn tile by tile, in samples. */
export interface Part {
  readonly origin: Vec2
  readonly whole: Vec2
}

export interface View extends Draw, Part {
  /** The target's pixels in a sample. */
  readonly pixelSize: number
  /** Changes whenever the scene may have. All tiles of a picture share it. */
  readonly moment: number
}

export const scaled = ([width, height]: Vec2, scale: number): Vec2 => [
  Math.max(1, Math.ceil(width * scale - 1e-6)),
  Math.max(1, Math.ceil(height * scale - 1e-6)),
]

/** The scale at which a picture has that many pixels. */
export const scaleFor = ([width, height]: Vec2, pixels: number): number => Math.sqrt(pixels / (width * height))

/** Turns the tracing of a part into that of the whole picture, at `scale` times its size. */
export function tracingOfWhole(tracing: Tracing, { origin }: Part, scale: number): Tracing {
  const { rays, toChecker } = tracing
  const toPart = new Matrix3(1 / scale, 0, -origin[0], 0, 1 / scale, -origin[1], 0, 0, 1)
  return {
    ...tracing,
    needsDepth: false,
    toChecker: toChecker.clone().multiply(toPart),
    rays: {
      ...rays,
      rmCentre: rays.rmCentre.map((pixel, axis) => scale * (pixel + origin[axis])),
      rmPixelSize: rays.rmPixelSize / scale,
      rmPixelAngle: rays.rmPixelAngle / scale,
    },
  }
}

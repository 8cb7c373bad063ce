import type { ShapeSource } from '@raymarch-kit/field'
import type { ColorValue, Frame, Live, Vec2 } from '@raymarch-kit/scene'

/** The frame, and what a light needs to find its place. Lengths are in the source's pixels. */
export interface Shadow2DFrame extends Frame {
  /** The size of the source. */
  readonly width: number
  readonly height: number
  /** The pointer, from the source's top left. */
  readonly cursor: Vec2
}

type Live2D<Value> = Exclude<Live<Value>, (frame: Frame) => unknown> | ((frame: Shadow2DFrame) => Value)

export interface Light2D {
  /** In the source's pixels from its top left. Follows the pointer by default. */
  position?: Live2D<readonly number[] | { readonly x: number; readonly y: number } | 'pointer'>
  color?: Live2D<ColorValue>
  intensity?: Live2D<number>
  /** Where the light has faded to nothing, in the source's pixels. `Infinity` doesn't fade. */
  radius?: Live2D<number>
}

export interface Shadow2DOptions {
  /** What casts the shadows. After repainting a canvas, set the material's `needsUpdate`. */
  source?: ShapeSource
  /** `false`, `null` and `undefined` are passed over, so that a light can depend on a condition. */
  lights?: readonly (Light2D | false | null | undefined)[]
  hardness?: Live2D<number | 'hard'>
  surface?: Live2D<ColorValue | number>
  ambient?: Live2D<ColorValue | number>
  /** The colour of the shapes, which no light changes. `'none'` suits shapes that the page shows on top. */
  fill?: Live2D<ColorValue | number>
}

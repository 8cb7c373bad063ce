export type Vec2 = readonly [number, number]
export type Vec3 = readonly [number, number, number]

/** What a moving value is a function of. */
export interface Frame {
  /** Seconds on the canvas's clock. */
  readonly time: number
  /** From −1 to 1 across the canvas, with y up. */
  readonly pointer: Vec2
  /** From 0 to 1 as the canvas passes through the viewport. */
  readonly scroll: number
}

/** A value, or a function that gives it once a frame. */
export type Live<Value> = Value | ((frame: Frame) => Value)

/** A CSS colour, a hex number such as `0xff69b4`, a `THREE.Color`, or linear red, green and blue. */
export type ColorValue =
  string | number | { readonly r: number; readonly g: number; readonly b: number } | readonly number[]

export const FIRST_FRAME: Frame = { time: 0, pointer: [0, 0], scroll: 0 }

export function valueAt<Value>(value: Live<Value>, frame: Frame): Value {
  return typeof value === 'function' ? (value as (frame: Frame) => Value)(frame) : value
}

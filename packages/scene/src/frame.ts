import type { Motion } from './motion/types.ts'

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

/** An object that is asked for its value on each frame, such as Motion's and react-spring's values. */
export interface Source<Value> {
  readonly get: () => Value
}

/** A vector whose components move apart. */
type LiveComponents<Value> = Value extends readonly number[] ? { readonly [Axis in keyof Value]: Live<number> } : never

/** A value, or what gives it once a frame: a function, a motion, or an object with a `get()`. */
export type Live<Value> = Value | ((frame: Frame) => Value) | Motion<Value> | Source<Value> | LiveComponents<Value>

/** A CSS colour, a hex number such as `0xff69b4`, a `THREE.Color`, or linear red, green and blue. */
export type ColorValue =
  string | number | { readonly r: number; readonly g: number; readonly b: number } | readonly number[]

export const FIRST_FRAME: Frame = { time: 0, pointer: [0, 0], scroll: 0 }

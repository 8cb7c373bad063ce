// Each returns its motion as plain JSON. They check nothing: a scene does that, and knows the path.
import type { Keys, MotionFields, Pointer, Rate, Spring, Sum, Wave } from './types.ts'

/** `from` at time 0, and `to` half a period later, along a cosine. */
export const wave = <Value>(fields: MotionFields<'wave', Value>): Wave<Value> => ({ motion: 'wave', ...fields })

/** `from + rate × time`. */
export const rate = <Value>(fields: MotionFields<'rate', Value>): Rate<Value> => ({ motion: 'rate', ...fields })

/** Keyframes over time, the scroll or the pointer. */
export const keys = <Value>(fields: MotionFields<'keys', Value>): Keys<Value> => ({ motion: 'keys', ...fields })

/** The point under the pointer, in the plane that faces the eye through the camera's target. */
export const pointer = (): Pointer => ({ motion: 'pointer' })

/** Follows `to`, which may be a motion or a prop that changes. */
export const spring = <Value>(fields: MotionFields<'spring', Value>): Spring<Value> => ({ motion: 'spring', ...fields })

/** The sum of values and motions. */
export const sum = <Value>(fields: MotionFields<'sum', Value>): Sum<Value> => ({ motion: 'sum', ...fields })

// Each returns its motion as plain JSON. They check nothing: a scene does that, and knows the path.
import type { MotionFields, MotionType, Pointer } from './types.ts'

/** The field that a motion ends up in checks its values. `unknown` would swallow the type of a function's frame. */
type AnyValue = NonNullable<unknown> | null | undefined

type NoOthers<Given, Known> = { readonly [Name in keyof Given]: Name extends Known ? unknown : never }

/** Its result keeps the types of what it was given, so it can be kept in a variable, and fits any field that they fit. */
type Helper<Type extends MotionType> = <
  const Given extends MotionFields<Type, AnyValue> & NoOthers<Given, keyof MotionFields<Type, AnyValue>>,
>(
  fields: Given,
) => NoInfer<Given> & { readonly motion: Type }

/** `from` at time 0, and `to` half a period later, along a cosine. */
export const wave: Helper<'wave'> = (fields) => ({ motion: 'wave', ...fields })

/** `from + rate × time`. */
export const rate: Helper<'rate'> = (fields) => ({ motion: 'rate', ...fields })

/** Keyframes over time, the scroll or the pointer. */
export const keys: Helper<'keys'> = (fields) => ({ motion: 'keys', ...fields })

/** The point under the pointer, in the plane that faces the eye through the camera's target. */
export const pointer = (): Pointer => ({ motion: 'pointer' })

/** Follows `to`, which may be a motion or a prop that changes. */
export const spring: Helper<'spring'> = (fields) => ({ motion: 'spring', ...fields })

/** The sum of values and motions. */
export const sum: Helper<'sum'> = (fields) => ({ motion: 'sum', ...fields })

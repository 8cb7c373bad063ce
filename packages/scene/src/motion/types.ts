// The motions that users write, derived from their declarations. They are interfaces because they hold each other.
import type { Live } from '../frame.ts'
import type { Parameter } from '../parameter.ts'
import type { SlotValue } from './definition.ts'
import type { MOTIONS } from './index.ts'

export type MotionType = keyof typeof MOTIONS

/** A declared type, with `Value` in the place of each `SlotValue`. */
type Filled<Declared, Value> = Declared extends SlotValue
  ? Live<Value>
  : Declared extends readonly unknown[]
    ? { readonly [Index in keyof Declared]: Filled<Declared[Index], Value> }
    : Declared

type Declared<Type extends MotionType> = (typeof MOTIONS)[Type]['parameters']

/** A motion's fields, without its `motion`, where it gives a `Value`. */
export type MotionFields<Type extends MotionType, Value> = {
  readonly [Name in keyof Declared<Type>]?: Declared<Type>[Name] extends Parameter<infer Input>
    ? Filled<Input, Value>
    : never
}

export interface Wave<Value> extends MotionFields<'wave', Value> {
  readonly motion: 'wave'
}
export interface Rate<Value> extends MotionFields<'rate', Value> {
  readonly motion: 'rate'
}
export interface Keys<Value> extends MotionFields<'keys', Value> {
  readonly motion: 'keys'
}
export interface Pointer {
  readonly motion: 'pointer'
}
export interface Spring<Value> extends MotionFields<'spring', Value> {
  readonly motion: 'spring'
}
export interface Sum<Value> extends MotionFields<'sum', Value> {
  readonly motion: 'sum'
}

/** A value that moves, as plain data. */
export type Motion<Value> = Wave<Value> | Rate<Value> | Keys<Value> | Pointer | Spring<Value> | Sum<Value>

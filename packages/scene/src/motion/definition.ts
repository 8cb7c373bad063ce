// What a motion declares. Its type, its checks, its controls, its schema and its lines in the reference follow from this.
import type { Parameter } from '../parameter.ts'
import type { Value, Values } from '../Value.ts'
import type { ValueContext } from './context.ts'
import type { Terms } from './terms.ts'

/** Gives a motion's numbers on a frame. The list may be the same one each time. */
export type Signal = (context: ValueContext) => readonly number[]

/** Checks one input inside a motion. */
export type ReadValue = (parameter: Slot, input: unknown, path: string) => Value

/** The parameter of the field that a motion stands in. */
export interface Slot extends Parameter {
  /** How many motions are around it. */
  readonly depth?: number
  /** Which component of a vector it is. */
  readonly axis?: number
}

/** Stands, in a declaration's types, for a value of the field that the motion is in. */
export interface SlotValue {
  readonly isSlotValue: true
}

export interface MotionParameter<Input = unknown> extends Parameter<Input> {
  /**
   * Set if it takes what the motion's own field does. A `value` has that field's limits, and an `amount` has none.
   * `amounts` is a list of those, and `keys` a list of `[at, value, ease]`.
   */
  readonly takes?: 'value' | 'amount' | 'amounts' | 'keys'
  readonly isRequired?: boolean
}

export type MotionParameters = Readonly<Record<string, MotionParameter>>

export interface MotionDefinition<Set extends MotionParameters = MotionParameters> {
  readonly description: string
  readonly parameters: Set
  /** Lists are left to it to check. It throws for a wrong one, or for a `slot` that it can't stand in. */
  create(fields: Values<Set>, slot: Slot, path: string, read: ReadValue): Signal | Terms
}

export function defineMotion<Set extends MotionParameters>(definition: MotionDefinition<Set>): MotionDefinition<Set> {
  return definition
}

export function fromSlot<Input = SlotValue>(
  takes: MotionParameter['takes'],
  description: string,
  isRequired = true,
): MotionParameter<NoInfer<Input>> {
  return { kind: 'other', default: undefined, takes, description, isRequired }
}

/** The parameter of a value or an amount inside a motion that stands in `slot`. */
export function innerSlot(slot: Slot, takes: MotionParameter['takes']): Slot {
  const inner = { ...slot, default: undefined, words: undefined, integer: false, depth: (slot.depth ?? 0) + 1 }
  if (takes === 'value' || takes === 'keys') return inner
  const item = slot.item && innerSlot(slot.item, takes)
  return { ...inner, item, above: undefined, min: undefined, max: undefined }
}

/** The parameter that a motion's field is checked against, where the motion stands in `slot`. */
export function fieldParameter(field: MotionParameter, slot: Slot): Slot {
  const { takes, description } = field
  if (takes === 'value' || takes === 'amount') return { ...innerSlot(slot, takes), description }
  return { ...field, depth: (slot.depth ?? 0) + 1 } as Slot
}

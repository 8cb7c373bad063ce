import type { Slot } from './definition.ts'

/** What stands for 0 in a field that must be above it. */
const JUST_ABOVE = 1e-6

/** Springs and easings overshoot. This stops `numbers` at the field's limits, as CSS does. */
export function keepWithin(numbers: number[], slot: Slot): number[] {
  const { above = -Infinity, min = -Infinity, max = Infinity } = slot.item ?? slot
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index]
    numbers[index] = number > above ? Math.min(Math.max(number, min), max) : above + JUST_ABOVE
  }
  return numbers
}

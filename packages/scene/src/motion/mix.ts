import { unexpected } from '../errors.ts'
import type { Value } from '../Value.ts'
import type { Slot } from './definition.ts'
import { motionModule } from './lazy.ts'
import { between } from './terms.ts'

/** Writes into `result` the value that is `share` of the way from one to another, and returns it. */
export type Mix = (result: number[], from: readonly number[], to: readonly number[], share: number) => number[]

export const mixLinearly: Mix = (result, from, to, share) => {
  for (let index = 0; index < result.length; index++) result[index] = between(from[index], to[index], share)
  return result
}

/** Whether values are colours. In a field that takes either, plain numbers are strengths. */
export const areColors = (values: readonly Value[], { kind, spreads }: Slot): boolean =>
  kind === 'color' && !(spreads && values.every(({ input }) => typeof input === 'number'))

export const mixFor = (values: readonly Value[], slot: Slot): Mix =>
  areColors(values, slot) ? motionModule.exports.mixInOklab : mixLinearly

/** A list for a motion's numbers. Throws if the values that it is made of are lists of different lengths. */
export function resultFor(values: readonly Value[], path: string): number[] {
  const [first, ...others] = values.filter(({ given }) => given)
  const odd = others.find(({ numbers }) => numbers.length !== first.numbers.length)
  if (odd) throw unexpected(path, 'values of one length', odd.input)
  return [...first.numbers]
}

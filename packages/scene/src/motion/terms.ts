// Most motions are sums of waves and rates with fixed fields. As one flat list of numbers, such a motion is read faster
// than a function is called, where a tree of values would miss the cache at each branch.
import type { ValueContext } from './context.ts'
import { fittedRate, swingAt } from './timing.ts'

/**
 * Five numbers for each term: the component that it adds to, and then `from`, `to`, `period` and `phase` for a wave, or
 * `from`, `rate`, 0 and whether it is of an angle. A constant is a rate of 0.
 */
export type Terms = readonly number[]

const STRIDE = 5

export const constantTerms = (numbers: readonly number[]): Terms =>
  numbers.flatMap((number, index) => [index, number, 0, 0, 0])

/** The same terms, adding to components that lie `offset` further on. */
export const shiftTerms = (terms: Terms, offset: number): Terms =>
  terms.map((number, at) => (at % STRIDE ? number : number + offset))

/** It measures from the nearer end, so rounding never carries it past either, and equal ends stand still. */
export const between = (from: number, to: number, share: number): number =>
  share < 0.5 ? from + (to - from) * share : to - (to - from) * (1 - share)

/** By length. Whoever asks copies the sums at once. */
const sumsOfLength: number[][] = []

export function addTerms(terms: Terms, context: ValueContext): number[] {
  const { time } = context.frame
  // The last term is one of the last component's.
  const length = terms[terms.length - STRIDE] + 1
  const sums = (sumsOfLength[length] ??= [])
  for (let index = 0; index < length; index++) sums[index] = 0
  for (let at = 0; at < terms.length; at += STRIDE) {
    const from = terms[at + 1]
    const change = terms[at + 2]
    const period = terms[at + 3]
    if (change !== (period ? from : 0)) context.followsClock = true
    sums[terms[at]] += period
      ? between(from, change, swingAt(period, terms[at + 4], context))
      : from + time * (terms[at + 4] ? fittedRate(change, context) : change)
  }
  return sums
}

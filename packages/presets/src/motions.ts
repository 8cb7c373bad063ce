// The motions that presets share, in the terms that their authors think in: radians a second, about a middle.
import { type Live, rate, wave } from '@raymarch-kit/scene'

export const TURN = 2 * Math.PI

/** middle + reach × sin(speed × time + start) */
export function sine(middle: number, reach: number, speed: number, start = 0): Live<number> {
  return between(middle - reach, middle + reach, speed, start)
}

/** The same, by its two ends, which may move. */
export function between(low: Live<number>, high: Live<number>, speed: number, start = 0): Live<number> {
  return wave({ from: low, to: high, period: TURN / speed, phase: start + Math.PI / 2 })
}

/** `from`, and `by` more where the pointer is at the right or the top. */
export const leaning = (from: number, by: number, over: 'pointerX' | 'pointerY'): Live<number> =>
  rate({ from, rate: by, over })

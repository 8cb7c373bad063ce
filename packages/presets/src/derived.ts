import { type Frame, isVolatile, knobPaths, type Live, markPure, valueAt } from '@raymarch-kit/scene'

/** What `calculate` makes of a knob: a plain value for a plain number, and otherwise a function that follows the knob. */
export function derived<Result>(knob: Live<number>, calculate: (value: number) => Result): Live<Result> {
  if (typeof knob === 'number') return calculate(knob)
  const path = knobPaths.get(knob)
  const follow = (frame: Frame): Result => calculate(valueAt(knob, frame, path))
  return isVolatile(knob) ? follow : markPure(follow)
}

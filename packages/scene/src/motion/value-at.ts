import type { Frame, Live } from '../frame.ts'
import { contextOf, readPlain } from './context.ts'
import { isLive, isMotion } from './kinds.ts'
import { motionModule } from './lazy.ts'

/**
 * What a live value is on the frame that a function was given. A motion's colour is linear RGB. `path` names it in
 * errors, and carries a spring over to the next motion of that name.
 */
export function valueAt<Value>(value: Live<Value>, frame: Frame, path?: string): Value {
  const context = contextOf(frame)
  const hasMotion = isMotion(value) || (Array.isArray(value) && value.some(isLive))
  return (
    hasMotion ? motionModule.exports.readUndeclared(value as object, context, path) : readPlain(value, context)
  ) as Value
}

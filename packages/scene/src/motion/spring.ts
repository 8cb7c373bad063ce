import { number, POSITIVE } from '../parameter.ts'
import type { Stage } from './context.ts'
import { defineMotion, fromSlot, type Signal } from './definition.ts'
import { keepWithin } from './limits.ts'
import { areColors } from './mix.ts'
import { fromPerceptual, toPerceptual } from './oklab.ts'
import { Oscillator } from './Oscillator.ts'

/** A spring as it was last stepped. It outlives the scene, since a new `to` comes in a new one. */
interface State {
  readonly oscillator: Oscillator
  readonly isColor: boolean
  frameCount: number
  springTime: number
  time: number
  signal?: Signal
}

/** By path. */
const statesByStage = /* @__PURE__ */ new WeakMap<Stage, Map<string, State>>()

/** A spring that a frame passed over has left the scene, and a new one in its place starts afresh. */
const isGone = (state: State, stage: Stage): boolean => state.frameCount < stage.frameCount - 1

function remember(stage: Stage, path: string, state: State): State {
  const states = statesByStage.get(stage) ?? new Map<string, State>()
  statesByStage.set(stage, states.set(path, state))
  const hasDoubled = Number.isInteger(Math.log2(states.size))
  if (hasDoubled) for (const [key, other] of states) if (isGone(other, stage)) states.delete(key)
  return state
}

export const spring = defineMotion({
  description: 'Follows a motion, or a value that changes, on a spring.',
  parameters: {
    to: fromSlot('value', 'What it follows.'),
    stiffness: number(170, [1, 500], 'How hard it pulls.', POSITIVE),
    damping: number(26, [1, 100], 'What slows it. Below 2 × √`stiffness`, it overshoots.', POSITIVE),
  },
  create({ to, stiffness, damping }, slot, path) {
    const isColor = areColors([to], slot)
    const signal: Signal = (context) => {
      const { stage, frame, followsClock } = context
      context.followsClock = false
      const goal = to.at(context)
      const isTimed = context.followsClock as boolean
      context.followsClock = followsClock || isTimed
      if (stage?.springTime === undefined) return goal

      const now = { frameCount: stage.frameCount, springTime: stage.springTime, time: frame.time, signal }
      const target = isColor ? toPerceptual(goal) : goal
      let state = statesByStage.get(stage)?.get(path)
      if (
        !state ||
        isGone(state, stage) ||
        state.isColor !== isColor ||
        state.oscillator.position.length !== goal.length
      ) {
        state = remember(stage, path, { oscillator: new Oscillator(target), isColor, ...now })
      }
      // What the clock moves has passed through the places between two frames. A prop or the pointer has jumped.
      const glides = isTimed && state.signal === signal && state.time !== frame.time
      const { oscillator } = state
      const seconds = Math.max(0, now.springTime - state.springTime)
      oscillator.step(seconds, target, glides, stiffness.at(context)[0], damping.at(context)[0])
      Object.assign(state, now)
      if (oscillator.isAtRest) return goal
      stage.isSettling = true
      return keepWithin(isColor ? fromPerceptual(oscillator.position) : [...oscillator.position], slot)
    }
    return signal
  },
})

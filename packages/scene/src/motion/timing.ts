// What motions run over, and how they fit into a scene's `loop`.
import type { ValueContext } from './context.ts'

export const TURN = 2 * Math.PI

export type Progress = (context: ValueContext) => number

export const PROGRESS = {
  time: ({ frame }) => frame.time,
  scroll: ({ frame }) => frame.scroll,
  pointerX: ({ frame }) => frame.pointer[0],
  pointerY: ({ frame }) => frame.pointer[1],
} satisfies Record<string, Progress>

export const OVER = ['time', 'scroll', 'pointerX', 'pointerY'] as const

/** The nearest period of which `loop` holds a whole number, and at least one. */
export const fittedPeriod = (period: number, { loop }: ValueContext): number =>
  loop ? loop / Math.max(1, Math.round(loop / period)) : period

/** The nearest rate of an angle that makes whole turns in `loop`. */
export const fittedRate = (rate: number, context: ValueContext): number =>
  context.loop ? (Math.sign(rate) * TURN) / fittedPeriod(TURN / Math.abs(rate), context) : rate

/** How far a wave has come, from 0 to 1 and back. */
export const swingAt = (period: number, phase: number, context: ValueContext): number =>
  0.5 - 0.5 * Math.cos((TURN * context.frame.time) / fittedPeriod(period, context) + phase)

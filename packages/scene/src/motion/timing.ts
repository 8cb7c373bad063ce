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

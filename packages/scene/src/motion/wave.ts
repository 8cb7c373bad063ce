import { number, POSITIVE } from '../parameter.ts'
import { defineMotion, fromSlot } from './definition.ts'
import { mixFor, resultFor } from './mix.ts'
import { fittedPeriod, TURN } from './timing.ts'

export const wave = defineMotion({
  description: 'Swings to and fro along a cosine.',
  parameters: {
    from: fromSlot('value', 'Its value at time 0.'),
    to: fromSlot('value', 'Its value half a period later.'),
    period: number(4, [0.1, 30], 'Seconds for each swing there and back.', POSITIVE),
    phase: number(0, [-TURN, TURN], 'How far into a swing it starts, in radians.', { isAngle: true }),
  },
  create({ from, to, period, phase }, slot, path) {
    const result = resultFor([from, to], path)
    const mix = mixFor([from, to], slot)
    const isStill = !from.moves && !to.moves && from.numbers.every((part, index) => part === to.numbers[index])
    return (context) => {
      if (isStill) return result
      context.followsClock = true
      const angle = (TURN * context.frame.time) / fittedPeriod(period.at(context)[0], context) + phase.at(context)[0]
      return mix(result, from.at(context), to.at(context), 0.5 - 0.5 * Math.cos(angle))
    }
  },
})

import { number, POSITIVE } from '../parameter.ts'
import { defineMotion, fromSlot } from './definition.ts'
import { mixFor, mixLinearly, resultFor } from './mix.ts'
import { swingAt, TURN } from './timing.ts'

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
    if (mix === mixLinearly && ![from, to, period, phase].some(({ moves }) => moves)) {
      return result.flatMap((start, index) => [index, start, to.numbers[index], period.number, phase.number])
    }
    return (context) => {
      context.followsClock = true
      const share = swingAt(period.at(context)[0], phase.at(context)[0], context)
      return mix(result, from.at(context), to.at(context), share)
    }
  },
})

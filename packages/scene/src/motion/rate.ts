import { choice } from '../parameter.ts'
import { defineMotion, fromSlot } from './definition.ts'
import { resultFor } from './mix.ts'
import { fittedRate, OVER, PROGRESS } from './timing.ts'

export const rate = defineMotion({
  description: 'Changes at a steady rate.',
  parameters: {
    from: fromSlot('amount', 'Its value at time 0. By default, 0.', false),
    rate: fromSlot('amount', 'What it gains each second, or for each unit of `over`.'),
    over: choice(OVER, 'What it runs over.'),
    min: fromSlot('amount', 'It stops falling here.', false),
    max: fromSlot('amount', 'It stops rising here.', false),
  },
  create({ from, rate, over, min, max }, { isAngle }, path) {
    const result = resultFor([rate, from, min, max], path)
    const progressOf = PROGRESS[over.word as keyof typeof PROGRESS]
    const isTimed = over.word === 'time'
    if (isTimed && !(from.moves || rate.moves || min.given || max.given)) {
      return result.flatMap((speed, index) => [index, from.numbers[index] ?? 0, speed, 0, isAngle ? 1 : 0])
    }
    return (context) => {
      const [start, speeds, least, most] = [from.at(context), rate.at(context), min.at(context), max.at(context)]
      const progress = progressOf(context)
      for (let index = 0; index < result.length; index++) {
        const speed = isTimed && isAngle ? fittedRate(speeds[index], context) : speeds[index]
        let value = (start[index] ?? 0) + speed * progress
        if (min.given) value = Math.max(value, least[index])
        if (max.given) value = Math.min(value, most[index])
        if (isTimed && speed !== 0 && value !== (speed > 0 ? most : least)[index]) context.followsClock = true
        result[index] = value
      }
      return result
    }
  },
})

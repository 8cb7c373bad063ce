import { unexpected } from '../errors.ts'
import { defineMotion, fromSlot, innerSlot, type SlotValue } from './definition.ts'
import { resultFor } from './mix.ts'

export const sum = defineMotion({
  description: 'Adds values and motions.',
  parameters: { of: fromSlot<readonly SlotValue[]>('amounts', 'What to add.') },
  create({ of: { input } }, slot, path, read) {
    if (!Array.isArray(input) || input.length === 0) throw unexpected(`${path}.of`, 'a list of 1 or more', input)
    const inner = innerSlot(slot, 'amounts')
    const terms = Array.from(input, (term, index) => read(inner, term ?? null, `${path}.of[${index}]`))
    const result = resultFor(terms, path)
    return (context) => {
      result.fill(0)
      for (const term of terms) {
        const numbers = term.at(context)
        for (let index = 0; index < result.length; index++) result[index] += numbers[index]
      }
      return result
    }
  },
})

import { unexpected } from '../errors.ts'
import { defineMotion, fromSlot, innerSlot, type SlotValue } from './definition.ts'
import { resultFor } from './mix.ts'

export const sum = defineMotion({
  description: 'Adds values and motions.',
  parameters: { of: fromSlot<readonly SlotValue[]>('amounts', 'What to add.') },
  create({ of: { input } }, slot, path, read) {
    if (!Array.isArray(input) || input.length === 0) throw unexpected(`${path}.of`, 'a list of 1 or more', input)
    const inner = innerSlot(slot, 'amounts')
    const parts = Array.from(input, (part, index) => read(inner, part ?? null, `${path}.of[${index}]`))
    const result = resultFor(parts, path)
    if (parts.every(({ terms }) => terms)) return parts.flatMap(({ terms }) => terms!)
    return (context) => {
      result.fill(0)
      for (const part of parts) {
        const numbers = part.at(context)
        for (let index = 0; index < result.length; index++) result[index] += numbers[index]
      }
      return result
    }
  },
})

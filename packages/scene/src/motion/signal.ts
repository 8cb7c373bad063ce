// Checks a motion, or a list with something in it that moves, and turns it into a signal.
import { unexpected, ValueError } from '../errors.ts'
import { type Given, pathTo, readType, rejectUnknownFields } from '../fields.ts'
import { describeAllowed, lengthOf } from '../parameter.ts'
import type { Value } from '../Value.ts'
import { fieldParameter, type MotionDefinition, type ReadValue, type Signal, type Slot } from './definition.ts'
import { isMotion } from './kinds.ts'
import { motionModule } from './lazy.ts'
import { rate } from './rate.ts'
import { sum } from './sum.ts'
import { shiftTerms, type Terms } from './terms.ts'
import { wave } from './wave.ts'

const MAX_DEPTH = 16

const innerSlots = /* @__PURE__ */ new WeakMap<Slot, Map<unknown, Slot>>()

/** A slot inside `outer`, made once. Making thousands would take longer than the rest of a check. */
function derived(outer: Slot, key: unknown, make: () => Slot): Slot {
  let known = innerSlots.get(outer)
  if (!known) innerSlots.set(outer, (known = new Map<unknown, Slot>()))
  if (!known.has(key)) known.set(key, make())
  return known.get(key)!
}

/** Nothing for an input that is read as it is, such as a function. */
export function signalOf(input: unknown, slot: Slot, path: string, read: ReadValue): Signal | Terms | undefined {
  if (isMotion(input)) return motionSignal(input as unknown as Given, slot, path, read)
  if (!Array.isArray(input)) return undefined
  const items = itemsOf(input, slot, path, read)
  const numbers = items.flatMap((item) => item.numbers)
  const stride = numbers.length / items.length
  if (items.every(({ terms }) => terms)) return items.flatMap(({ terms }, index) => shiftTerms(terms!, index * stride))
  const moving = items.flatMap((item, index) => (item.moves ? [{ item, start: index * stride }] : []))
  return (now) => {
    for (const { item, start } of moving) {
      const part = item.at(now)
      for (let index = 0; index < stride; index++) numbers[start + index] = part[index]
    }
    return numbers
  }
}

/** The items of a list, or the components of a vector. */
export function itemsOf(input: unknown, slot: Slot, path: string, read: ReadValue): Value[] {
  const { item, spreads, depth } = slot
  const { minItems = item ? 1 : lengthOf(slot), maxItems = item ? Infinity : minItems } = slot
  if (item && spreads && !Array.isArray(input)) return [read(item, input ?? null, path)]
  if (!Array.isArray(input) || slot.kind === 'number' || input.length < minItems || input.length > maxItems) {
    throw unexpected(path, describeAllowed(slot), input)
  }
  const slotAt = (axis: number): Slot =>
    item ? { ...item, depth } : { ...slot, kind: 'number', length: 1, spreads: false, words: undefined, axis }
  return Array.from(input, (each, index) =>
    read(
      derived(slot, item ?? index, () => slotAt(index)),
      each ?? null,
      `${path}[${index}]`,
    ),
  )
}

function motionSignal(given: Given, slot: Slot, path: string, read: ReadValue): Signal | Terms {
  if (slot.depth === MAX_DEPTH) throw new ValueError(path, `motions nested more than ${MAX_DEPTH} deep`)
  // These three are common and small. The others are fetched.
  const atHand = { wave, rate, sum }
  const isAtHand = Object.hasOwn(atHand, given.motion as string)
  const table: Record<string, MotionDefinition> = isAtHand ? atHand : motionModule.exports.MOTIONS
  const definition = table[readType(table, given, path, 'motion')]
  const { parameters } = definition
  rejectUnknownFields(given, path, [parameters], ['motion'])
  const fields: Record<string, Value> = {}
  for (const name in parameters) {
    const parameter = derived(slot, parameters[name], () => fieldParameter(parameters[name], slot))
    if (given[name] === undefined && parameters[name].isRequired) {
      throw unexpected(pathTo(path, name), describeAllowed(parameter) || 'a list', undefined)
    }
    fields[name] = read(parameter, given[name], pathTo(path, name))
  }
  return definition.create(fields, slot, path, read)
}

import { unexpected } from '../errors.ts'
import { asObject, rejectUnknownFields } from '../fields.ts'
import { choice, other, type Parameter } from '../parameter.ts'
import type { Value } from '../Value.ts'
import { defineMotion, fromSlot, innerSlot, type ReadValue, type Slot, type SlotValue } from './definition.ts'
import { type Easing, EASINGS, parseEasing } from './easing.ts'
import { keepWithin } from './limits.ts'
import { mixFor, resultFor } from './mix.ts'
import { fittedPeriod, OVER, PROGRESS, type Progress } from './timing.ts'

type Over = (typeof OVER)[number] | { readonly scroll: string }

interface Key {
  readonly at: number
  readonly value: Value
  readonly ease: Easing
}

const SECTION_SCHEMA = {
  type: 'object',
  properties: { scroll: { type: 'string' } },
  required: ['scroll'],
  additionalProperties: false,
}

const over: Parameter<Over> = {
  ...other<Over>('What `at` is of. `{ scroll: selector }` is the scroll of that element.', SECTION_SCHEMA),
  default: 'time',
  words: OVER,
}

function readKeys(given: unknown, slot: Slot, path: string, read: ReadValue): Key[] {
  if (!Array.isArray(given) || given.length === 0) throw unexpected(path, 'a list of 1 or more keys', given)
  let earliest = -Infinity
  return Array.from(given, (key: unknown, index) => {
    const keyPath = `${path}[${index}]`
    if (!Array.isArray(key) || key.length < 2 || key.length > 3) throw unexpected(keyPath, '[at, value, ease]', key)
    const [at, value, easing] = key as [number, unknown, unknown]
    if (!Number.isFinite(at) || at < earliest) {
      throw unexpected(
        `${keyPath}[0]`,
        index ? `a number of at least ${earliest}, as keys go in order` : 'a number',
        at,
      )
    }
    earliest = at
    const ease = parseEasing(easing ?? 'linear')
    if (!ease) throw unexpected(`${keyPath}[2]`, `a CSS easing: ${EASINGS}`, easing)
    return { at, value: read(slot, value ?? null, `${keyPath}[1]`), ease }
  })
}

function readOver({ word, input }: Value, path: string): Progress {
  if (word) return PROGRESS[word as keyof typeof PROGRESS]
  if (typeof input !== 'object') throw unexpected(path, `one of ${OVER.join(', ')}, or { scroll: selector }`, input)
  const section = asObject(input, path)
  rejectUnknownFields(section, path, [], ['scroll'])
  const [selector, selectorPath] = [section.scroll, `${path}.scroll`]
  if (typeof selector !== 'string') throw unexpected(selectorPath, 'a CSS selector', selector)
  return (context) => context.page?.()?.scrollOf(selector, selectorPath) ?? context.frame.scroll
}

/** The index of the last key that is not after `at`, or −1. */
function keyBefore(list: readonly Key[], at: number): number {
  let [low, high] = [-1, list.length]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (list[middle].at <= at) low = middle
    else high = middle
  }
  return low
}

export const keys = defineMotion({
  description: 'Passes through keyframes.',
  parameters: {
    keys: fromSlot<readonly (readonly [at: number, value: SlotValue, ease?: string])[]>(
      'keys',
      'Each is `[at, value, ease]`, in order. `ease` is a CSS easing that leads to the next, and is linear by default.',
    ),
    over,
    repeat: choice([false, true], 'Starts again after the last key. Otherwise the end values hold.'),
  },
  create(fields, slot, path, read) {
    const list = readKeys(fields.keys.input, innerSlot(slot, 'keys'), `${path}.keys`, read)
    const progressOf = readOver(fields.over, `${path}.over`)
    const values = list.map(({ value }) => value)
    const [result, mix] = [resultFor(values, path), mixFor(values, slot)]
    const [first, last] = [list[0].at, list.at(-1)!.at]
    const isTimed = fields.over.word === 'time'
    const repeats = fields.repeat.word === true && last > first
    return (context) => {
      let at = progressOf(context)
      if (isTimed && (repeats || at < last)) context.followsClock = true
      if (repeats) {
        const cycles = (at - first) / (isTimed ? fittedPeriod(last - first, context) : last - first)
        at = first + (cycles - Math.floor(cycles)) * (last - first)
      }
      const index = keyBefore(list, at)
      if (index < 0 || index === list.length - 1) return values[Math.max(index, 0)].at(context)
      const [from, to] = [list[index], list[index + 1]]
      const share = from.ease((at - from.at) / (to.at - from.at))
      return keepWithin(mix(result, from.value.at(context), to.value.at(context), share), slot)
    }
  },
})

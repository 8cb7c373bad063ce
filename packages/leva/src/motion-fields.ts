// A motion gets no control of its own. Each plain value inside it does, in a folder.
import {
  fieldParameter,
  innerSlot,
  isMotion,
  type MotionParameter,
  motionParameters,
  type Slot,
} from '@raymarch-kit/scene'
import type { Hints } from './controls.ts'
import type { Field, Key } from './usePanel.ts'

const EASINGS = ['linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out', 'step-start', 'step-end']
const MOST_ITEMS = 256

/** A list of points may hold a motion two levels down. */
const holdsMotion = (value: unknown): value is unknown[] => Array.isArray(value) && value.flat().some(isMotion)

const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list.slice(0, MOST_ITEMS) : [])

function partOf({ keys, path }: Field, key: Key, name: string, value: unknown, hints: Hints): Field {
  return { keys: [...keys, key], path: `${path}.${name}`, value, hints: { ...hints, label: undefined } }
}

function listParts(list: Field): Field[] {
  const { item, kind, ...limits } = list.hints ?? {}
  const names = item ? '' : kind === 'color' ? 'rgb' : kind === 'vector' ? 'xyz' : ''
  const hints: Hints = item ?? (kind ? { ...limits, kind: 'number', words: undefined } : {})
  return itemsOf(list.value).map((value, index) => partOf(list, index, names[index] ?? `${index + 1}`, value, hints))
}

/** A key stays between its neighbours, since keys go in order. */
function keyParts(list: Field, slot: Slot): Field[] {
  const keys = itemsOf(list.value).map(itemsOf) as [number, unknown, string?][]
  const halfway = (from: number, to: number): number | undefined => keys[to] && (keys[from][0] + keys[to][0]) / 2
  return keys.flatMap(([at, value, ease], index) => {
    const key = partOf(list, index, `key ${index + 1}`, undefined, {})
    const easing = ease ?? 'linear'
    const parts = [
      partOf(key, 0, 'at', at, { min: halfway(index, index - 1), max: halfway(index, index + 1) }),
      partOf(key, 1, 'value', value, slot),
      partOf(key, 2, 'ease', easing, { kind: 'choice', words: [...new Set([...EASINGS, easing])] }),
    ]
    // The last key leads nowhere.
    return index < keys.length - 1 ? parts : parts.slice(0, 2)
  })
}

function motionParts(field: Field): Field[] {
  const given = field.value as Record<string, unknown>
  const motion = { ...field, path: `${field.path} ${String(given.motion).replaceAll('.', ' ')}` }
  const slot = { ...field.hints } as Slot
  return Object.entries<MotionParameter>(motionParameters(given.motion)).flatMap(([name, declared]) => {
    const { takes, words } = declared
    const list = { keys: [...field.keys, name], path: motion.path, value: given[name] }
    if (takes === 'keys') return keyParts(list, innerSlot(slot, takes))
    // An amount may be negative, or far smaller than its field's values.
    const range = takes === 'amount' || takes === 'amounts' ? { slider: undefined } : {}
    if (takes === 'amounts') return listParts({ ...list, hints: { item: { ...innerSlot(slot, takes), ...range } } })
    const hints: Hints = { ...fieldParameter(declared, slot), ...range, ...(words && { kind: 'choice' }) }
    return [partOf(motion, name, name, given[name] ?? declared.default, hints)]
  })
}

/** The field itself, or if it holds motions, the plain values in it. One that is inside itself has none. */
export function plainFields(field: Field, ancestors: readonly unknown[] = []): Field[] {
  const { value } = field
  if (ancestors.includes(value)) return []
  const parts = isMotion(value) ? motionParts(field) : holdsMotion(value) ? listParts(field) : undefined
  return parts?.flatMap((part) => plainFields(part, [...ancestors, value])) ?? [field]
}

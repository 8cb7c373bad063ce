// The inputs that stand for one value, and the way back from them to it.
import { descriptionOf, type Knob } from '@raymarch-kit/scene'
import { Color } from 'three'
import {
  choiceInput,
  cssColorInput,
  type Input,
  numberInput,
  type Range,
  textInput,
  vectorInput,
  withoutNoise,
} from './inputs.ts'

export interface Control {
  /** By path in the store. Each dot in a path is a folder. */
  inputs: Record<string, Input>
  /** The very value that it was made from, until one of its inputs moves. */
  read: (panel: Record<string, unknown>) => unknown
}

/** What is known about a value besides its type. */
export type Hints = Partial<Knob> & Range & { clearable?: boolean }

const OWN_VALUE = 'custom'
const LONGEST_LIST = 16
/** A tube's most points. */
const LONGEST_DECLARED_LIST = 256

const isNumbers = (value: unknown): value is number[] => Array.isArray(value) && value.every(Number.isFinite)

function single(path: string, original: unknown, input: Input, hints: Hints): Control {
  return {
    inputs: { [path]: { ...input, label: hints.label ?? path.split('.').at(-1), hint: descriptionOf(hints) } },
    read: (panel) => (String(panel[path]) === String(input.value) ? original : withoutNoise(panel[path])),
  }
}

function inputFor(value: unknown, hints: Hints): Input | undefined {
  const { kind, slider, integer, above } = hints
  const step = hints.step ?? (integer ? 1 : undefined)
  const least = hints.min ?? (above === undefined ? undefined : above + 0.001)
  const range = slider ? { min: slider[0], max: slider[1], step } : { min: least, max: hints.max, step }
  if (kind === 'choice') return choiceInput(value, hints.words!)
  if (typeof value === 'boolean') return choiceInput(value, [])
  if (typeof value === 'string' && kind === 'other') return textInput(value)
  if (typeof value === 'string') return cssColorInput(value, hints.clearable)
  // Where a colour spreads, one number is a strength.
  if (kind === 'color' && typeof value === 'number' && !hints.spreads)
    return cssColorInput(`#${new Color(value).getHexString()}`, hints.clearable)
  if (typeof value === 'number') return Number.isFinite(value) ? numberInput(value, range) : undefined

  const { r, g, b, x, y, z, w } = Object(value) as Record<string, unknown>
  const numbers = Array.isArray(value)
    ? value
    : r === undefined
      ? [x, y, z, w].filter((part) => part !== undefined)
      : [r, g, b]
  if (!isNumbers(numbers) || numbers.length < 2 || numbers.length > 3) return undefined
  // A picker can't show light that is brighter than white.
  const pickable = (kind === 'color' || r !== undefined) && numbers.every((part) => part >= 0 && part <= 1)
  return pickable ? cssColorInput(`#${new Color().fromArray(numbers).getHexString()}`) : vectorInput(numbers, range)
}

/** A folder with a control for each item, such as a palette's colours. */
function list(path: string, original: unknown, items: unknown[], hints: Hints): Control {
  const controls = items.map((item, index) => controlFor(`${path}.${index}`, item, { ...hints, label: `${index + 1}` }))
  return {
    inputs: Object.assign({}, ...controls.map((control) => control?.inputs)),
    read(panel) {
      const next = controls.map((control, index) => (control ? control.read(panel) : items[index]))
      return next.every((item, index) => Object.is(item, items[index])) ? original : next
    },
  }
}

/** A knob's list of colours, with a field for each that it could take. An empty field is left out of the list. */
function palette(path: string, original: unknown, { item, default: stock }: Hints): Control {
  const given = [original].flat()
  const length = Math.max(given.length, [stock].flat().length)
  const slots = Array.from({ length }, (_, index) => given[index] ?? '')
  const { inputs, read } = list(path, slots, slots, { ...item, description: undefined, clearable: true })
  return {
    inputs,
    read(panel) {
      const colors = read(panel) as unknown[]
      return colors === slots ? original : colors.filter((color) => color !== '')
    },
  }
}

/** A menu of a parameter's words, and an input that shows while none of them is chosen. */
function wordOrValue(path: string, value: unknown, { words = [], ...hints }: Hints): Control | undefined {
  const isWord = words.includes(value as string)
  const blank = hints.kind === 'vector' ? [1, 0, 0] : (hints.slider?.[0] ?? 0)
  const start = [value, hints.default].find((candidate) => !words.includes(candidate as string)) ?? blank
  const own = controlFor(`${path} value`, start, hints)
  if (!own) return undefined
  for (const input of Object.values(own.inputs)) input.render = (get) => get(path) === OWN_VALUE
  const menu = single(path, value, choiceInput(isWord ? value : OWN_VALUE, [...words, OWN_VALUE]), {
    ...hints,
    label: undefined,
  })
  return {
    inputs: { ...menu.inputs, ...own.inputs },
    read: (panel) => (panel[path] === OWN_VALUE ? own.read(panel) : panel[path]),
  }
}

/** There is none for a function, a texture, or a wrong value, which is left for the kit to report. */
export function controlFor(path: string, value: unknown, hints: Hints = {}): Control | undefined {
  if (value === undefined || typeof value === 'function') return undefined
  if (hints.kind === 'choice' && !hints.words?.includes(value as string)) return undefined
  if (hints.kind !== 'choice' && hints.words) return wordOrValue(path, value, hints)
  if (hints.item?.kind === 'color') return palette(path, value, hints)
  if (hints.kind === 'list') {
    const item = { ...hints.item, description: hints.description }
    if (!Array.isArray(value)) return controlFor(path, value, item)
    return value.length <= LONGEST_DECLARED_LIST ? list(path, value, value, item) : undefined
  }
  const input = inputFor(value, hints)
  if (input) return single(path, value, input, hints)
  const items = Array.isArray(value) ? value : Object(value).isVector4 ? [...(value as Iterable<number>)] : undefined
  return items && items.length <= LONGEST_LIST ? list(path, value, items, hints) : undefined
}

// Leva's number fields, with arrow keys that move by one step, and text that is the value in use.
import { decimalsOf, withoutNoise } from './inputs.ts'
import type { Store } from './usePanel.ts'

interface NumberSettings {
  min: number
  max: number
  step: number
  pad: number
  suffix?: string
  /** Set if a number that is typed may go past `min` and `max`, as far as these. */
  limits?: readonly [number, number]
}

interface NumberField {
  /** The store's own object. */
  settings: NumberSettings
  value: number
  set: (value: number) => void
}

const DIRECTIONS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 }
const STEPS_WITH_SHIFT = 10

/** A number's field has its path as its id. So has a vector's first field, and the others add their key, as in `at.y`. */
function fieldOf(store: Store, { id }: HTMLInputElement): NumberField | undefined {
  const data = store.getData()
  const path = id in data ? id : id.slice(0, id.lastIndexOf('.'))
  if (!['NUMBER', 'VECTOR2D', 'VECTOR3D'].includes(data[path]?.type)) return undefined
  const { value, settings } = store.getInput(path)!
  const set = (next: unknown): void => store.setValueAtPath(path, next, true)
  const { keys, ...byKey } = settings as { keys?: string[] }
  if (!keys) return { settings: settings as NumberSettings, value: parseFloat(String(value)), set }
  const key = path === id ? keys[0] : id.slice(path.length + 1)
  const part = Object.values(value as Record<string, number>)[keys.indexOf(key)]
  return { settings: (byKey as Record<string, NumberSettings>)[key], value: part, set: (next) => set({ [key]: next }) }
}

/** Leva's own arrows add 1, which crosses most sliders in one press. */
export function stepByKey(store: Store, input: HTMLInputElement, event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key]
  const field = fieldOf(store, input)
  if (!direction || !field) return
  event.preventDefault()
  event.stopPropagation()
  field.set(
    withoutNoise(field.value + direction * field.settings.step * (event.shiftKey ? STEPS_WITH_SHIFT : 1)) as number,
  )
  // Leva reads the text back when the field loses focus, which may be before its next render.
  showValueInUse(store, input)
}

/**
 * Call this before Leva takes a field's text. Leva would round what it shows, and leave the typed text standing when
 * the value that it is clamped to is no change.
 */
export function finishEdit(store: Store, input: HTMLInputElement): void {
  const settings = fieldOf(store, input)?.settings
  if (!settings) return
  const typed = parseFloat(input.value)
  settings.pad = Math.max(settings.pad, decimalsOf(typed))
  if (settings.limits && Number.isFinite(typed)) {
    settings.min = Math.min(settings.min, Math.max(typed, settings.limits[0]))
    settings.max = Math.max(settings.max, Math.min(typed, settings.limits[1]))
  }
  setTimeout(() => showValueInUse(store, input))
}

function showValueInUse(store: Store, input: HTMLInputElement): void {
  const field = fieldOf(store, input)
  if (!field) return
  const text = field.value.toFixed(field.settings.pad) + (field.settings.suffix ?? '')
  if (input.value === text) return
  // React ignores an event after an assignment to `value`, so this uses the setter underneath its own.
  Reflect.set(HTMLInputElement.prototype, 'value', text, input)
  input.dispatchEvent(new Event('input', { bubbles: true }))
}

/** The most characters that the field beside a slider has to show. */
export function longestSliderText(store: Store, inputs: HTMLInputElement[]): number {
  const ends = inputs.flatMap((input) => {
    const { min = NaN, max = NaN, pad } = fieldOf(store, input)?.settings ?? {}
    return Number.isFinite(max - min) ? [min.toFixed(pad), max.toFixed(pad)] : []
  })
  return Math.max(0, ...ends.map((text) => text.length))
}

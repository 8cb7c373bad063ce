// The controls of a lesson, and the values that they give.
import { useControls, useCreateStore } from 'leva'
import { colorInput } from 'raymarch-kit/leva'
import type { Store } from '../shell/Panel.tsx'
import { toJson } from '../shell/story-url.ts'
import type { Point } from './Overlay.tsx'

export interface Control<Value> {
  value: Value
  label: string
  folder?: string
  [setting: string]: unknown
}

export type Controls<Values> = { [Name in keyof Values]: Control<Values[Name]> }

export function slider(label: string, value: number, min: number, max: number, step = 0.01): Control<number> {
  return { label, value, min, max, step, pad: String(step).split('.')[1]?.length ?? 0 }
}

export function toggle(label: string, value: boolean): Control<boolean> {
  return { label, value }
}

export function color(label: string, value: string): Control<string> {
  return { ...colorInput(value), label, value }
}

export function vector(label: string, value: number[]): Control<number[]> {
  return { label, value, step: 0.01, pad: 2, joystick: false }
}

export function menu<const Value>(
  label: string,
  value: NoInfer<Value>,
  options: readonly Value[] | Record<string, Value>,
): Control<Value> {
  return { label, value, options }
}

/** A point that stays between two corners, however it is dragged or typed. */
export function place(label: string, value: Point, low: Point, high: Point, step = 1): Control<Point> {
  const [x, y] = [0, 1].map((axis) => ({ min: low[axis], max: high[axis], step }))
  return { label, value, x, y, joystick: false }
}

/** Hides a control while it has no effect: it shows only while the control `name` has one of `values`. */
export function shownWhen<Value>(name: string, values: unknown[], control: Control<Value>): Control<Value> {
  return { ...control, render: (get: (path: string) => unknown) => values.includes(get(name)) }
}

/** A text field. Its `type` keeps Leva from taking a word such as "red" for a colour. */
export function words(label: string, value: string, rows?: number): Control<string> {
  return { label, value, type: 'STRING', rows }
}

/** A dragged point, to as many decimals as its fields show. */
export const rounded = (point: number[]): number[] => point.map((part) => Number(part.toFixed(2)))

/** Gives the story a store of its own, with these controls in it. */
export function useLessonControls<Values>(
  controls: Controls<Values>,
): [Values, (next: Partial<Values>) => void, Store] {
  const store = useCreateStore()
  const entries = Object.entries<Control<unknown>>(controls).map(([name, { folder, ...input }]) => ({
    name,
    path: folder ? `${folder}.${name}` : name,
    input,
  }))
  const [panel] = useControls(() => Object.fromEntries(entries.map(({ path, input }) => [path, input as never])), {
    store,
  })
  const values = Object.fromEntries(entries.map(({ name, path }) => [name, (panel as Record<string, unknown>)[path]]))
  return [values as Values, (next) => store.set(next, false), store]
}

/** The values as an object literal. */
export function literal(values: object): string {
  const lines = Object.entries(values).map(([name, value]) => `  ${name}: ${toJson(value).replaceAll(',', ', ')},\n`)
  return `{\n${lines.join('')}}`
}

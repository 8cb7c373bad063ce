// Controls that depend on the picture's edges, on another control, or on each key that is pressed.
import { useEffect } from 'react'
import type { Store } from '../shell/Panel.tsx'
import type { Control } from './controls.ts'
import type { Point } from './Overlay.tsx'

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

/** Has the panel's text fields apply as they are typed. Leva waits for Enter, or for the focus to leave. */
export function useLiveText(store: Store): void {
  useEffect(() => {
    const apply = ({ target }: Event): void => {
      const { id, value } = target as HTMLInputElement
      if (store.getData()[id]?.type === 'STRING') store.set({ [id]: value }, true)
    }
    document.addEventListener('input', apply)
    return () => document.removeEventListener('input', apply)
  }, [store])
}

// One Leva input for one value.
import { LevaInputs } from 'leva'
import { colorInput } from './ColorField.tsx'

export interface Input {
  type: string
  value: unknown
  label?: string
  render?: (get: (path: string) => unknown) => boolean
  [setting: string]: unknown
}

export interface Range {
  min?: number
  max?: number
  step?: number
}

const MOST_DECIMALS = 12

export const decimalsOf = (value: number): number =>
  value.toFixed(MOST_DECIMALS).split('.')[1]?.replace(/0+$/, '').length ?? 0

type Shown = { pad: number } & Partial<Record<'x' | 'y' | 'z', { pad: number }>>

/** Leva reads a field's text back when it loses focus, so a digit that isn't shown would be lost. */
function showEveryDigit(value: number | number[], _path: string, { settings }: { settings: Shown }): void {
  const fields = [settings.x ?? settings, settings.y, settings.z]
  for (const [index, part] of [value].flat().entries())
    fields[index]!.pad = Math.max(fields[index]!.pad, decimalsOf(part))
}

/** Leva shows two decimals unless told otherwise, and would pull a value into its slider's range. */
function numberSettings(values: readonly number[], { min, max, step }: Range): object {
  const span = min === undefined || max === undefined ? Math.max(...values.map(Math.abs)) || 1 : max - min
  step ??= Number(`1e${Math.floor(Math.log10(span || 1)) - 2}`)
  return {
    min: Math.min(min ?? -Infinity, ...values),
    max: Math.max(max ?? Infinity, ...values),
    step,
    pad: Math.max(...[step, ...values].map(decimalsOf)),
    onChange: showEveryDigit,
    transient: false,
  }
}

export function numberInput(value: number, range: Range): Input {
  return { type: LevaInputs.NUMBER, value, ...numberSettings([value], range) }
}

export function vectorInput(value: readonly number[], range: Range): Input {
  const type = value.length === 2 ? LevaInputs.VECTOR2D : LevaInputs.VECTOR3D
  return { type, value: [...value], ...numberSettings(value, range) }
}

export function cssColorInput(css: string, clearable?: boolean): Input {
  return { ...(colorInput(css, { clearable }) as object as Input), value: css }
}

export function textInput(value: string): Input {
  return { type: LevaInputs.STRING, value, rows: value.includes('\n') }
}

export function choiceInput(value: unknown, words: readonly unknown[]): Input {
  if (words.every((word) => typeof word === 'boolean')) return { type: LevaInputs.BOOLEAN, value }
  const options = Object.fromEntries(words.map((word) => [word === false ? 'off' : String(word), word]))
  return { type: LevaInputs.SELECT, value, options }
}

/** A slider adds up steps, so it gives 0.42000000000000004 for 0.42. */
export function withoutNoise(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNoise)
  return typeof value === 'number' ? Number(value.toFixed(MOST_DECIMALS)) + 0 : value
}

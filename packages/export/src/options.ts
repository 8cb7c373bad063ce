// The options that every export takes, and how options are checked.
import { asObject, rejectUnknownFields, unexpected, type Vec2 } from '@raymarch-kit/scene'

export interface ExportOptions {
  /** In seconds: the moment to show, or a video's first. */
  time?: number
  /** Stands for the canvas's container: CSS colours and anchors resolve against it. */
  element?: HTMLElement
  /** From −1 to 1 across the picture, with y up. A function gets the time. */
  pointer?: Vec2 | ((time: number) => Vec2)
  /** From 0 to 1. A function gets the time, and for keys over a section, that section's selector. */
  scroll?: number | ((time: number, section?: string) => number)
  /** Gets the share that is done, which rises from 0 to 1. */
  onProgress?: (done: number) => void
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** What an option should be, in words and as a test. */
export type Rule = readonly [expected: string, isGood: (value: never) => boolean]
export type Rules<Options> = Record<Exclude<keyof Options, keyof ExportOptions>, Rule>

export const isNumbers = (value: unknown, length: number): boolean =>
  Array.isArray(value) && value.length === length && value.every(Number.isFinite)

export const POSITIVE: Rule = ['a number above 0', (value: number) => Number.isFinite(value) && value > 0]
export const SWITCH: Rule = ['true or false', (value) => typeof value === 'boolean']
export const POINTER: Rule = ['[x, y]', (value) => isNumbers(value, 2)]
export const NUMBER: Rule = ['a number', Number.isFinite]

const orFunction = ([expected, isGood]: Rule): Rule => [
  `${expected} or a function of the time`,
  (value) => typeof value === 'function' || isGood(value),
]

export function check<Value>(name: string, value: Value, [expected, isGood]: Rule): Value {
  if (!isGood(value as never)) throw unexpected(name, expected, value)
  return value
}

/** Throws for an option that is wrong or unknown. `own` has the rules for those that only this export takes. */
export function checkOptions<Options extends ExportOptions>(options: Options, own: Rules<Options>): void {
  const shared: Record<keyof ExportOptions, Rule> = {
    time: ['a number of seconds', Number.isFinite],
    element: ['an element', (value?: Element) => Boolean(value?.tagName)],
    pointer: orFunction(POINTER),
    scroll: orFunction(NUMBER),
    onProgress: ['a function', (value) => typeof value === 'function'],
    signal: ['an AbortSignal', (value?: AbortSignal) => typeof value?.aborted === 'boolean'],
  }
  const rules: Record<string, Rule> = { ...own, ...shared }
  const given = asObject(options, 'options')
  rejectUnknownFields(given, '', [], Object.keys(rules))
  for (const [name, value] of Object.entries(given)) if (value !== undefined) check(name, value, rules[name])
}

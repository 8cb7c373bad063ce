// Tells apart the things that may stand in a live field.
import type { Source } from '../frame.ts'
import type { Motion } from './types.ts'

const isObject = (input: unknown): input is object => typeof input === 'object' && input !== null

export const isMotion = (input: unknown): input is Motion<unknown> => isObject(input) && 'motion' in input

export const isSource = (input: unknown): input is Source<unknown> =>
  isObject(input) && typeof (input as Partial<Source<unknown>>).get === 'function'

/** Whether it stands for a value, and isn't one. */
export const isLive = (input: unknown): boolean => typeof input === 'function' || isMotion(input) || isSource(input)

/** Whether it counts by its contents, and not by its identity: a list, a motion, or the section that keys run over. */
export const isData = (input: unknown): input is Record<string, unknown> =>
  Array.isArray(input) ||
  isMotion(input) ||
  (isObject(input) && typeof (input as { scroll?: unknown }).scroll === 'string')

import { unexpected } from '@raymarch-kit/scene'
import type { Sampler } from './types.ts'
import { isRecord } from './project.ts'

// Exports write their flags as strings.
const FLAG = { true: true, false: false }
const SPELLINGS: Record<keyof Sampler, Record<string, unknown>> = {
  filter: { nearest: 'nearest', linear: 'linear', mipmap: 'mipmap', none: 'nearest' },
  wrap: { clamp: 'clamp', repeat: 'repeat' },
  vflip: FLAG,
  srgb: FLAG,
}

/** The settings that are given, and no others. */
export function readSampler(given: unknown, path: string): Partial<Sampler> {
  if (!isRecord(given)) throw unexpected(path, 'an object', given)
  const settings = Object.entries(SPELLINGS).flatMap(([setting, spellings]) => {
    const value = given[setting] ?? ''
    if (value === '') return []
    const spelling =
      typeof value === 'string' ? value.toLowerCase() : value === true || value === false ? `${value}` : ''
    if (Object.hasOwn(spellings, spelling)) return [[setting, spellings[spelling]]]
    throw unexpected(`${path}.${setting}`, `one of ${Object.keys(spellings).join(', ')}`, value)
  })
  return Object.fromEntries(settings)
}

// Colours that are written as numbers.
import { isDevelopment } from './errors.ts'
import type { Vec3 } from './frame.ts'

/** Matches the CSS colours whose meaning comes from the page. */
export const DEPENDS_ON_PAGE = /var\(|light-dark\(|currentcolor/i

/** Navy. A whole number of this size is more likely a hex colour than a strength. */
const LEAST_LIKELY_HEX = 0x000080
/** Three whole numbers that reach this are more likely bytes than linear light. */
const LEAST_LIKELY_BYTE = 32

const warned = /* @__PURE__ */ new Set<string>()

/** The sRGB transfer function of IEC 61966-2-1. */
const toLinear = (encoded: number): number =>
  encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4
const isWholeUpTo = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most

/** The linear RGB of one of three's hex colours, such as `0xff69b4`, or `undefined` if the number is not one. */
export function hexToLinear(hex: number): Vec3 | undefined {
  const channel = (shift: number): number => toLinear(((hex >> shift) & 0xff) / 0xff)
  return isWholeUpTo(hex, 0xffffff) ? [channel(16), channel(8), channel(0)] : undefined
}

/** Whether a colour is far enough above white to be worth a call of `warnOfMisreadColor`. */
export const isVeryBright = (channel: unknown): boolean => typeof channel === 'number' && channel >= LEAST_LIKELY_BYTE

/** A hex number where numbers are strengths, or a list of bytes, is a valid colour that comes out white. */
export function warnOfMisreadColor(given: unknown, path: string): void {
  if (!isDevelopment()) return
  const isHex = typeof given === 'number' && given >= LEAST_LIKELY_HEX && isWholeUpTo(given, 0xffffff)
  const isBytes = Array.isArray(given) && given.every((channel) => isWholeUpTo(channel, 0xff))
  // Leaving the indexes out gives one warning for a whole list of shapes.
  const mistake = `${path.replace(/\d+/g, '')} ${isHex}`
  if (!(isHex || isBytes) || warned.has(mistake)) return
  warned.add(mistake)
  const [meaning, css] = isHex
    ? [`a number here is a strength, so ${given}`, `#${given.toString(16).padStart(6, '0')}`]
    : [`three numbers are linear RGB from 0 to 1, so [${(given as number[]).join(', ')}]`, `rgb(${String(given)})`]
  console.warn(`${path}: ${meaning} is far brighter than white. For a colour, write "${css}".`)
}

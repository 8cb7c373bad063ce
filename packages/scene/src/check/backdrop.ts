import { unexpected } from '../errors.ts'
import { asObject, isLeftOut, rejectUnknownFields } from '../fields.ts'

/** Throws for a mistake that shows without loading anything. `checkScene` leaves this to the code that draws a backdrop. */
export function checkBackdrop(input: unknown): { image?: string; text?: unknown } {
  if (isLeftOut(input)) return {}
  const given = asObject(input, 'backdrop')
  rejectUnknownFields(given, 'backdrop', [], ['image', 'text'])
  const { image, text } = given
  if (image !== undefined && image !== null && (typeof image !== 'string' || !image.trim()))
    throw unexpected('backdrop.image', "an image's URL", image)
  const isElement = typeof text === 'object' && (text === null || 'nodeType' in text || 'current' in text)
  if (text !== undefined && typeof text !== 'string' && !isElement)
    throw unexpected('backdrop.text', 'a CSS selector, an element or a ref', text)
  return { image: image ?? undefined, text }
}

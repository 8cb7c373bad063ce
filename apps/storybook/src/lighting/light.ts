// What most lighting lessons share: a setting, a light to type or to drag, and the symbols of their formulas.
import { tex } from '../shell/Formula.tsx'
import { rounded, vector } from '../stage/controls.ts'
import type { Point } from '../stage/Overlay.tsx'
import studioSource from './shaders/studio.glsl'

export const STUDIO = { 'studio.glsl': studioSource }

export const LIGHT = { uLight: vector('light from', [-0.5, 0.6, 0.6]) }

/** From straight ahead at the centre of the stage, around to behind at its sides. */
export function dragLight([x, y]: Point): { uLight: number[] } {
  return { uLight: rounded([x, y, 1 - 0.7 * (x * x + y * y)]) }
}

const SYMBOLS = {
  n: 'the normal: the way that the surface faces',
  l: 'the direction to the light',
  v: 'the direction to the eye',
  r: 'l mirrored in the surface',
  h: 'the direction halfway between l and v',
  s: 'the shininess',
  p: 'the point on the surface',
}

export const DOT = { [tex`a \cdot b`]: 'the dot product: the cosine of the angle between two directions' }

/** The key to these symbols, which mean the same throughout the chapter. */
export function keyTo(...symbols: (keyof typeof SYMBOLS)[]): Record<string, string> {
  return Object.fromEntries(symbols.map((symbol) => [symbol, SYMBOLS[symbol]]))
}

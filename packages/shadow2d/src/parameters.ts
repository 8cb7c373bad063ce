import {
  color,
  NOT_NEGATIVE,
  number,
  orWords,
  other,
  type ParameterSet,
  POSITIVE,
  tint,
  type Vec2,
} from '@raymarch-kit/scene'
import type { Light2D, Shadow2DFrame, Shadow2DOptions } from './options.ts'

export const MOST_LIGHTS = 16

export const PARAMETERS: Record<keyof Shadow2DOptions, ParameterSet[string]> = {
  source: other('What casts the shadows.'),
  lights: other('The lights.'),
  hardness: orWords(number(1, [0.25, 32], 'The k in k·d/t: higher is sharper.', POSITIVE), ['hard']),
  surface: tint(1, 'The colour of what the light falls on.'),
  ambient: { ...tint(0, 'The light that reaches everywhere.'), default: '#0b0c14' },
  fill: orWords(tint(1, 'The colour of the shapes.'), ['none']),
}

export const LIGHT_PARAMETERS: Record<keyof Light2D, ParameterSet[string]> = {
  position: other('Where the light is.'),
  color: color([1, 1, 1], 'Its colour.'),
  intensity: number(1, [0, 4], 'Multiplies the colour.', NOT_NEGATIVE),
  radius: number(800, [0, 2000], 'Where it has faded to nothing.', NOT_NEGATIVE),
}

/** Until the pointer moves it is at the centre, where a light would be lost among the letters. */
function pointerOrAbove({ pointer, cursor, width, height }: Shadow2DFrame): Vec2 {
  return pointer[0] === 0 && pointer[1] === 0 ? [0.36 * width, 0.12 * height] : cursor
}

const diagonal = ({ width, height }: Shadow2DFrame): number => Math.hypot(width, height)

/** The second keeps the picture lit while the first passes through a letter. */
export const DEFAULT_LIGHTS: readonly Light2D[] = [
  { position: pointerOrAbove, color: '#ff9a5c', radius: diagonal },
  { position: ({ width, height }) => [0.95 * width, -0.25 * height], color: '#5468ff', radius: diagonal },
]

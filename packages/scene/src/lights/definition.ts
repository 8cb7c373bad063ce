import { type Argument, color, NOT_NEGATIVE, number, orWords, type ParameterSet, POSITIVE } from '../parameter.ts'
import type { Placement } from '../space/Placement.ts'
import type { Value, Values } from '../Value.ts'

/** The fields that every light has. */
export const LIGHT = {
  color: color([1, 0.96, 0.9], "The light's colour."),
  intensity: number(1, [0, 8], 'Multiplies the colour.', NOT_NEGATIVE),
  shadow: orWords(number(8, [1, 64], "The soft shadow's k: 4 is soft, 32 sharp.", POSITIVE), ['hard', false]),
  bias: number(
    0.002,
    [0, 0.02],
    "How far off the surface a shadow ray starts. The default follows the scene's scale.",
    NOT_NEGATIVE,
  ),
}

/** GLSL expressions for a light as it is seen from the point `p`. */
export interface LightGlsl {
  /** A unit vector. */
  readonly toLight: string
  /** How far its shadow rays go. */
  readonly shadowReach: string
  /** The share of its colour that arrives, if not all. */
  readonly attenuation?: string
  /** The cone that it is held to: the last arguments of `rmWithinCone`. */
  readonly cone?: readonly string[]
}

export interface LightDefinition<Set extends ParameterSet = ParameterSet> {
  readonly parameters: Set
  /** Whether `position` is a place, which follows a parent's translation, and not a direction. */
  readonly hasPlace: boolean
  /** Names which of its formulas applies. It may depend on words, and never on numbers. */
  variant?(values: Values<Set>): string
  /** What its GLSL takes: fields as they are, or numbers made from them. `unit` is the scene's scale, for default lengths. */
  toArguments(values: Values<Set>, placement: Placement, unit: number): (Argument | Value)[]
  toGlsl(args: readonly string[], variant: string | undefined): LightGlsl
}

export function defineLight<Set extends ParameterSet & typeof LIGHT>(
  definition: LightDefinition<Set>,
): LightDefinition<Set> {
  return definition
}

import {
  type Argument,
  type CheckedLight,
  type CheckedScene,
  type LightDefinition,
  LIGHTS,
  type Placement,
  Value,
} from '@raymarch-kit/scene'
import { lightCompiler } from '../light/lazy-light.ts'
import type { FieldContext } from './field.ts'
import type { Inputs } from './Inputs.ts'
import type { Program, ProgramLight } from './Program.ts'
import type { SceneScale } from './SceneScale.ts'

/** What some source of light adds to a program. Its GLSL comes before the tracer's lights. */
export interface LightingPart extends Partial<Pick<Program, 'features' | 'settings'>> {
  readonly lightSource?: string
}

/** Light from outside a scene's own data, such as a prefiltered environment or a host's lamps. */
export interface Surrounding {
  build(scene: CheckedScene, inputs: Inputs): LightingPart
}

export function buildLighting(
  scene: CheckedScene,
  { surfaces, scale, inputs }: FieldContext,
  surroundings: readonly Surrounding[] = [],
): LightingPart & Pick<Program, 'lights'> {
  const lights = scene.lights.map((light) => buildLight(light, scene.placement, scale, inputs))
  const isBasic =
    surroundings.length === 0 && !surfaces.uses('roughness') && !lights.some(({ type }) => type === 'spot')
  return { lights, ...(!isBasic && lightCompiler.exports.buildLighting(scene, surfaces, inputs, surroundings)) }
}

export function buildLight(
  { type, values }: CheckedLight,
  placement: Placement,
  scale: SceneScale,
  inputs: Inputs,
): ProgramLight {
  const definition: LightDefinition = LIGHTS[type]
  const { color, intensity, shadow, bias } = values
  const moves = placement.moves || Object.values(values).some((value) => value.moves)
  const read = (): (Argument | Value)[] => definition.toArguments(values, placement, scale.unit)
  return {
    type,
    variant: definition.variant?.(values),
    color: inputs.live(() => color.numbers.map((channel) => channel * intensity.number), moves),
    shadow: (shadow.word as 'hard' | false | undefined) ?? inputs.liveValue(shadow),
    bias: bias.given ? inputs.bakeableValue(bias) : inputs.live(() => bias.lengthIn(scale.unit), false),
    args: read().map((argument, index) =>
      argument instanceof Value ? inputs.liveValue(argument) : inputs.live(() => read()[index] as Argument, moves),
    ),
  }
}

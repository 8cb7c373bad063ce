import {
  type Argument,
  type CheckedLight,
  type LightDefinition,
  LIGHTS,
  type Placement,
  Value,
} from '@raymarch-kit/scene'
import type { Inputs } from './Inputs.ts'
import type { ProgramLight } from './Program.ts'
import type { SceneScale } from './SceneScale.ts'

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

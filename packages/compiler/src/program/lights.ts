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

export function buildLight({ type, values }: CheckedLight, placement: Placement, inputs: Inputs): ProgramLight {
  const definition: LightDefinition = LIGHTS[type]
  const { color, intensity, shadow, bias } = values
  const moves = placement.moves || Object.values(values).some((value) => value.moves)
  const read = (): (Argument | Value)[] => definition.toArguments(values, placement)
  return {
    type,
    variant: definition.variant?.(values),
    color: inputs.live(() => color.numbers.map((channel) => channel * intensity.number), moves),
    shadow: (shadow.word as 'hard' | false | undefined) ?? inputs.liveValue(shadow),
    bias: inputs.bakeableValue(bias),
    args: read().map((argument, index) =>
      argument instanceof Value ? inputs.liveValue(argument) : inputs.live(() => read()[index] as Argument, moves),
    ),
  }
}

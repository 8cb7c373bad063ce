// A scene's lights, as one GLSL function.
import type { CheckedLight, CheckedScene, Value } from '@raymarch-kit/scene'
import { defineFunction } from './Body.ts'
import { constantValue, type Context, liveValue } from './field/context.ts'
import { literal, type Slots } from './Slots.ts'

/**
 * A hard shadow is a soft one that is this sharp where it starts, and one pixel wide from there on. Tile corners see it
 * softer, so that they notice a thin one between them.
 */
const HARD_K = '64.0 / (rmStride * rmStride)'

function emitLight(light: CheckedLight, slots: Slots): string {
  const live = (value: Value): string => liveValue(value, slots)
  const { position, range, falloff, shadow } = light
  const color = slots.live(
    () => light.color.numbers.map((channel) => channel * light.intensity.number),
    light.color.moves || light.intensity.moves,
  )
  const shadows = [
    literal(Number(shadow.word !== false)),
    literal(Number(shadow.word === 'hard')),
    shadow.word === undefined ? live(shadow) : HARD_K,
    constantValue(light.bias, slots),
  ].join(', ')
  if (!falloff) {
    const toLight = slots.live(
      () => position.numbers.map((part) => part / (Math.hypot(...position.numbers) || 1)),
      position.moves,
    )
    return `RmLight(${toLight}, ${live(range)}, ${color}, ${shadows})`
  }
  const gap = `distance(${live(position)}, p)`
  const share =
    falloff.word === 'none'
      ? '1.0'
      : falloff.word === 'windowed'
        ? `rmWindowedFalloff(${gap}, ${live(range)})`
        : `rmAttenuation(${gap}, ${falloff.word ? `rmRangeCoefficients(${live(range)})` : live(falloff)})`
  return `RmLight(rmToward(${live(position)} - p), ${gap}, ${color} * ${share}, ${shadows})`
}

export function emitLights({ lights }: CheckedScene, { slots }: Context): string {
  return defineFunction('RmLight rmLightAt(int index, vec3 p)', (body) => {
    const [first = 'RmLight(p, 0.0, p, 0.0, 0.0, 1.0, 0.0)', ...rest] = lights.map((light) => emitLight(light, slots))
    rest.forEach((light, index) => body.add(`if (index == ${index + 1}) return ${light};`))
    return first
  })
}

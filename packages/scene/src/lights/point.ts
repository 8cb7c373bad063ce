import { NOT_NEGATIVE, number, orWords, POSITIVE, vector } from '../parameter.ts'
import { defineLight, LIGHT } from './definition.ts'

export const point = defineLight({
  parameters: {
    position: vector([2, 3, 2], 'Where it is.'),
    range: number(20, [1, 100], "The distance at which it has faded. The default follows the scene's scale.", POSITIVE),
    falloff: orWords(
      vector([1, 0, 0], 'How it fades: by a curve fitted to `range`, or by three coefficients.', NOT_NEGATIVE),
      ['polynomial', 'windowed', 'none'],
      'polynomial',
    ),
    ...LIGHT,
  },
  hasPlace: true,
  variant: ({ falloff }) => String(falloff.word ?? 'coefficients'),
  toArguments: ({ position, range, falloff }, placement, unit) => [
    placement.transformPoint(position.numbers),
    ...(falloff.word === 'none' ? [] : [falloff.word ? range : falloff]),
    ...(falloff.word && !range.given ? [unit] : []),
  ],
  toGlsl([position, fading, unit], falloff) {
    const distance = `distance(${position}, p)`
    // With a default range, the whole curve stretches with the scene.
    const along = unit ? `${distance} / ${unit}` : distance
    const attenuation = {
      none: '1.0',
      windowed: `rmWindowedFalloff(${along}, ${fading})`,
      polynomial: `rmAttenuation(${along}, rmRangeCoefficients(${fading}))`,
      coefficients: `rmAttenuation(${distance}, ${fading})`,
    }[falloff!]
    return { toLight: `rmToward(${position} - p)`, shadowReach: distance, attenuation }
  },
})

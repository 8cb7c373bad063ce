import { NOT_NEGATIVE, number, orWords, POSITIVE, vector } from '../parameter.ts'
import { defineLight, LIGHT } from './definition.ts'

export const point = defineLight({
  parameters: {
    position: vector([2, 3, 2], 'Where it is.'),
    range: number(20, [1, 100], 'The distance at which it has faded.', POSITIVE),
    falloff: orWords(
      vector([1, 0, 0], 'How it fades: by a curve fitted to `range`, or by three coefficients.', NOT_NEGATIVE),
      ['polynomial', 'windowed', 'none'],
      'polynomial',
    ),
    ...LIGHT,
  },
  hasPlace: true,
  variant: ({ falloff }) => String(falloff.word ?? 'coefficients'),
  toArguments: ({ position, range, falloff }, placement) => [
    placement.transformPoint(position.numbers),
    ...(falloff.word === 'none' ? [] : [falloff.word ? range : falloff]),
  ],
  toGlsl([position, fading], falloff) {
    const distance = `distance(${position}, p)`
    const attenuation = {
      none: '1.0',
      windowed: `rmWindowedFalloff(${distance}, ${fading})`,
      polynomial: `rmAttenuation(${distance}, rmRangeCoefficients(${fading}))`,
      coefficients: `rmAttenuation(${distance}, ${fading})`,
    }[falloff!]
    return { toLight: `rmToward(${position} - p)`, shadowReach: distance, attenuation }
  },
})

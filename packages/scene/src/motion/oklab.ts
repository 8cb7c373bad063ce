// Björn Ottosson's OKLab, in which equal steps of colour look equal.
import { transform } from '../space/linear.ts'
import { type Mix, mixLinearly } from './mix.ts'

// OKLab is a linear map of the cube roots of these three cone responses, so mixing the roots is mixing in OKLab.
// prettier-ignore
const TO_CONES = [
  0.4122214708, 0.5363325363, 0.0514459929,
  0.2119034982, 0.6806995451, 0.1073969566,
  0.0883024619, 0.2817188376, 0.6299787005,
]
// prettier-ignore
const FROM_CONES = [
   4.0767416621, -3.3077115913,  0.2309699292,
  -1.2684380046,  2.6097574011, -0.3413193965,
  -0.0041960863, -0.7034186147,  1.7076147010,
]

/** Linear RGB in coordinates where straight lines are those of OKLab. */
export const toPerceptual = (rgb: readonly number[]): number[] => transform(TO_CONES, rgb).map(Math.cbrt)

/** A mix of two colours may lie just outside sRGB, where a channel would be negative. */
export const fromPerceptual = (roots: readonly number[]): number[] =>
  transform(
    FROM_CONES,
    roots.map((root) => root * root * root),
  ).map((channel) => Math.max(0, channel))

export const mixInOklab: Mix = (result, from, to, share) => {
  // An end is exact, since a sky has to match the page.
  if (share === 0 || share === 1) return mixLinearly(result, from, to, share)
  return Object.assign(result, fromPerceptual(mixLinearly(result, toPerceptual(from), toPerceptual(to), share)))
}

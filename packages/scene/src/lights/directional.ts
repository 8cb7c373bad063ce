import { number, POSITIVE, vector } from '../parameter.ts'
import { defineLight, LIGHT } from './definition.ts'

export const directional = defineLight({
  parameters: {
    position: vector([-0.55, 0.75, 0.5], 'The direction that it shines from.'),
    range: number(12, [1, 50], "How far shadows reach. The default follows the scene's scale.", POSITIVE),
    ...LIGHT,
  },
  hasPlace: false,
  toArguments({ position, range }, placement, unit) {
    // Like a host's own lights, the default sun stays put when the scene is turned.
    const toLight = position.given ? placement.transformDirection(position.numbers) : position.numbers
    return [toLight.map((part) => part / (Math.hypot(...toLight) || 1)), range.lengthIn(unit)]
  },
  toGlsl: ([toLight, range]) => ({ toLight, shadowReach: range }),
})

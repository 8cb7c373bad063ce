import { color, number, POSITIVE } from '../parameter.ts'

export const GLOW = {
  color: color([1, 1, 1], 'The colour of a halo around the shapes.'),
  radius: number(0.3, [0.01, 1], "How far it reaches. The default follows the scene's scale.", POSITIVE),
}

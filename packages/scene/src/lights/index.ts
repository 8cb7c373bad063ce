import { directional } from './directional.ts'
import { point } from './point.ts'
import { spot } from './spot.ts'

/** Every type of light. */
export const LIGHTS = { directional, point, spot }

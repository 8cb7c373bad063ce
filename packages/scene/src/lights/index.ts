import { directional } from './directional.ts'
import { point } from './point.ts'

/** Every type of light. */
export const LIGHTS = { directional, point }

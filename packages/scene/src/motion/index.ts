import { keys } from './keys.ts'
import { pointer } from './pointer.ts'
import { rate } from './rate.ts'
import { spring } from './spring.ts'
import { sum } from './sum.ts'
import { wave } from './wave.ts'

/** Every motion. */
export const MOTIONS = { wave, rate, keys, pointer, spring, sum }

// Motions that a scene's `loop` can close, where a plain `rate` would run on past the seam.
import { keys, type Live, rate, type Vec3 } from '@raymarch-kit/scene'
import { sine, TURN } from '../../motions.ts'

/** Runs from `from` over one `length` of something that repeats, and starts again, which nobody can see. */
export function wrapping(length: number, speed: number, from = 0): Live<number> {
  return keys({
    keys: [
      [0, from],
      [length / Math.abs(speed), from + Math.sign(speed) * length],
    ],
    repeat: true,
  })
}

/** A path through noise, which never repeats: a straight line, or in a loop a circle at the same speed. */
export function wandering(velocity: Vec3, loop: number): Live<number>[] {
  if (!loop) return velocity.map((part) => (part ? rate({ rate: part }) : 0))
  const [x, , z] = velocity
  const toCentre = [-z, 0, x].map((part) => (part * Math.hypot(...velocity)) / Math.hypot(x, z))
  const speed = TURN / loop
  return velocity.map((along, axis) => {
    // along × sin + across × (1 − cos), as one sine.
    const across = toCentre[axis] + 0
    const reach = Math.hypot(along, across) / speed
    return reach ? sine(across / speed, reach, speed, Math.atan2(0 - across, along)) : 0
  })
}

/** It is at rest within this share of the furthest that it has been from its target: a tenth of a pixel in a thousand. */
const AT_REST = 1e-4

/** Unit masses on damped springs, one for each number. Steps are solved exactly, so their length doesn't matter. */
export class Oscillator {
  readonly position: number[]
  isAtRest = true
  readonly #velocity: number[]
  readonly #target: number[]
  #furthest = 0

  constructor(target: readonly number[]) {
    this.position = [...target]
    this.#target = [...target]
    this.#velocity = target.map(() => 0)
  }

  /** Lets `seconds` pass. The target either `glides` to its new place in that time, or jumps there at the end of it. */
  step(seconds: number, target: readonly number[], glides: boolean, stiffness: number, damping: number): void {
    const { position } = this
    const [velocity, before] = [this.#velocity, this.#target]
    const hasMoved = target.some((part, index) => part !== before[index])
    if (this.isAtRest && !hasMoved) return
    const decay = damping / 2
    const [even, odd] = dampedSolutions(seconds, decay, stiffness)
    let energy = 0
    for (let index = 0; index < position.length; index++) {
      const drift = glides && seconds > 0 ? (target[index] - before[index]) / seconds : 0
      // Behind a target at a steady speed, the mass settles at this distance, and swings about that.
      const lag = (drift * damping) / stiffness
      const offset = position[index] - before[index] + lag
      const speed = velocity[index] - drift
      position[index] = before[index] + drift * seconds - lag + offset * even + (speed + decay * offset) * odd
      velocity[index] = drift + speed * even - (decay * speed + stiffness * offset) * odd
      before[index] = target[index]
      energy += (position[index] - target[index]) ** 2 + velocity[index] ** 2 / stiffness
    }
    const reach = Math.sqrt(energy)
    this.#furthest = Math.max(this.#furthest, reach)
    this.isAtRest = !hasMoved && reach <= AT_REST * this.#furthest
    if (!this.isAtRest) return
    Object.assign(position, target)
    velocity.fill(0)
    this.#furthest = 0
  }
}

/** e^(−decay t) times cos(ωt) and times sin(ωt) / ω, or their hyperbolic twins where it is too damped to swing. */
function dampedSolutions(time: number, decay: number, stiffness: number): [even: number, odd: number] {
  const discriminant = decay * decay - stiffness
  const frequency = Math.sqrt(Math.abs(discriminant))
  if (discriminant > 0) {
    const slow = Math.exp((frequency - decay) * time)
    const difference = -slow * Math.expm1(-2 * frequency * time)
    return [slow - difference / 2, difference / (2 * frequency)]
  }
  const envelope = Math.exp(-decay * time)
  return [envelope * Math.cos(frequency * time), envelope * (frequency ? Math.sin(frequency * time) / frequency : time)]
}

export interface Race {
  /** For each stage, in milliseconds. */
  firstFrames: number[]
  frames: number[]
  /** The median over the rounds of the first stage's time over the second's. */
  ratio: number
  lastTime: number
}

const requestFrame = requestAnimationFrame.bind(window)

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

/** The milliseconds that `work` takes. */
export function timed(work: () => void): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/**
 * Draws the same moving frames, `step` seconds apart, on each stage. They take turns, so that a busy machine slows them
 * all alike.
 */
export function race(
  stages: readonly { draw: (time: number) => number }[],
  startTime: number,
  { rounds = 11, step = 1 / 30 } = {},
): Race {
  const firstFrames = stages.map((stage) => stage.draw(startTime))
  const times = Array.from({ length: rounds }, (_, round) => startTime + (round + 1) * step)
  const laps = times.map((time) => stages.map((stage) => stage.draw(time)))
  return {
    firstFrames,
    frames: stages.map((_, side) => median(laps.map((lap) => lap[side]))),
    ratio: median(laps.map(([baseline, ours]) => baseline / ours)),
    lastTime: times[rounds - 1],
  }
}

/** Resolves with the milliseconds that each of the next `count` animation frame callbacks takes. */
export function timeFrames(count: number): Promise<number[]> {
  const times: number[] = []
  return new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      requestFrame((now) => {
        if (times.push(timed(() => callback(now))) === count) resolve([...times])
      })
  })
}

// What a scene costs on this device, measured turn about with a preset so that a busy moment slows both alike.
import { keys, type Scene, sum } from 'raymarch-kit/scene'
import { FrameTimer } from './FrameTimer.ts'

/** In milliseconds a frame. */
export interface Cost {
  /** As it plays, when only what moved is drawn again. A scene in which nothing moves has none. */
  readonly playing?: number
  /** When all of it is drawn again, as for a camera that moves. */
  readonly whole: number
}

export const MEASURED_SIZE = { width: 960, height: 540 }
const ROUNDS = 5
/** In milliseconds. A slow device gets fewer rounds, and a fast one draws frames in batches that the clock can tell apart. */
const PATIENCE = 2500
const BATCH = { milliseconds: 20, mostFrames: 60 }
const FRAME_SECONDS = 1 / 60
/** Rounds are this many seconds apart, so the figure is not that of one lucky moment. */
const ROUND_SECONDS = 1.7
const TEXT_FIELDS = ['code', 'svg', 'text', 'url', 'map', 'image', 'name']

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Scrolling changes its exposure a little, which redraws all of it. A CSS variable needs a page, and any colour costs the same. */
function measurable(scene: Scene): Scene {
  const exposure = sum({
    of: [
      scene.exposure ?? 1,
      keys({
        over: 'scroll',
        keys: [
          [0, 0],
          [1, 0.1],
        ],
      }),
    ],
  })
  return JSON.parse(JSON.stringify({ ...scene, exposure }), (field, value: unknown) =>
    typeof value === 'string' && value.includes('var(') && !TEXT_FIELDS.includes(field) ? 'gray' : value,
  ) as Scene
}

async function nextFrame(signal: AbortSignal): Promise<void> {
  await new Promise(requestAnimationFrame)
  signal.throwIfAborted()
}

class Contender {
  readonly timer: FrameTimer
  readonly #playing: number[] = []
  readonly #whole: number[] = []
  #batch = 1

  constructor(scene: Scene) {
    this.timer = new FrameTimer(measurable(scene))
    this.timer.renderer.setSize(MEASURED_SIZE.width, MEASURED_SIZE.height, false)
    // `load` throws it.
    this.timer.material.onError = () => {}
  }

  get cost(): Cost {
    return { playing: this.#playing.length > 0 ? median(this.#playing) : undefined, whole: median(this.#whole) }
  }

  async load(signal: AbortSignal): Promise<void> {
    const { material, renderer } = this.timer
    while (!material.drive(renderer) || material.isLoading) {
      if (material.error) throw material.error
      await nextFrame(signal)
    }
    this.timer.time(() => {})
  }

  runRound(start: number): void {
    const { uTime, uScroll } = this.timer.material.uniforms
    const timeFrame = (step: () => void): number => this.timer.time(step, this.#batch) / this.#batch
    const play = (): void => void (uTime.value += FRAME_SECONDS)
    const scroll = (): void => void (uScroll.value = uScroll.value === 0.5 ? 0.51 : 0.5)
    this.timer.time(() => (uTime.value = start))
    if (this.timer.material.followsClock) this.#playing.push(timeFrame(play))
    const whole = timeFrame(() => [play(), scroll()])
    this.#whole.push(whole)
    this.#batch = Math.min(BATCH.mostFrames, Math.ceil(BATCH.milliseconds / whole))
  }
}

/** Rejects with the cause if a scene can't be drawn. */
export async function measureCosts(scenes: readonly Scene[], signal: AbortSignal): Promise<Cost[]> {
  const contenders: Contender[] = []
  try {
    for (const scene of scenes) contenders.push(new Contender(scene))
    for (const contender of contenders) await contender.load(signal)
    const deadline = performance.now() + PATIENCE
    for (let round = 0; round < ROUNDS && (round === 0 || performance.now() < deadline); round++) {
      for (const contender of contenders) {
        await nextFrame(signal)
        contender.runRound(round * ROUND_SECONDS)
      }
    }
    return contenders.map(({ cost }) => cost)
  } finally {
    for (const { timer } of contenders) timer.dispose()
  }
}

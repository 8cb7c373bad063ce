// The main thread's time for the frame that takes one changed value, uploads and draw calls included.
import { WebGLRenderer } from 'three'
import { dice } from '../../../../tests/support/random.ts'
import { type Ball, SUBJECTS } from '../scale/changes.tsx'
import { stageOf } from '../stage.ts'
import type { Suite } from '../suite.ts'
import { median, timed } from '../timing.ts'

const SHAPES = 2000
const SIZE = [16, 9] as const
const WARM_UP_ROUNDS = 10
const TIMED_ROUNDS = 20
const COLORS = ['teal', 'gold', 'navy']

export const suite: Suite = {
  title: `One colour or radius changes among ${SHAPES} spheres`,
  cases: Object.keys(SUBJECTS),
  async run(name, seed) {
    const { triple } = dice(seed)
    const balls = Array.from({ length: SHAPES }, (): Ball => ({ radius: 0.05, color: 'tan', position: triple(-2, 2) }))
    const renderer = new WebGLRenderer()
    renderer.setSize(...SIZE)
    const { show, draw } = await SUBJECTS[name](renderer)
    const { read } = stageOf(renderer.getContext() as WebGL2RenderingContext, SIZE, draw)

    const [changed, unchanged]: number[][] = [[], []]
    for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
      const change = round % 2 ? { color: COLORS[round % COLORS.length] } : { radius: 0.06 }
      balls[round] = { ...balls[round], ...change }
      show(balls)
      await new Promise((resolve) => setTimeout(resolve))
      for (const times of [changed, unchanged]) {
        const time = timed(draw)
        // Reading waits for the GPU, which would otherwise share the processor with the next lap.
        const isDrawn = read().some((level, index) => index % 4 < 3 && level > 0)
        if (round < WARM_UP_ROUNDS) continue
        if (!isDrawn) throw new Error(`"${name}" drew nothing`)
        times.push(time)
      }
    }
    return {
      'With the change: least, ms': Math.min(...changed).toFixed(1),
      'median, ms': median(changed).toFixed(1),
      'Without: median, ms': median(unchanged).toFixed(1),
    }
  },
}

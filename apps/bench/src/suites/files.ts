import { lava, orbit } from 'raymarch-kit/presets'
import { parseScene, type Scene, type SceneNode, stringifyScene, wave } from 'raymarch-kit/scene'
import { dice } from '../../../../tests/support/random.ts'
import type { Suite } from '../suite.ts'
import { median, timed } from '../timing.ts'

const ROUNDS = 7
/** The browser's clock is coarse, so a small file is timed in batches of about this many characters. */
const BATCH = 100_000

function swarm(count: number, seed: number): Scene {
  const { between, triple } = dice(seed)
  const member = (): SceneNode => ({
    type: 'sphere',
    radius: between(0.02, 0.1),
    position: [between(-3, 3), wave({ from: between(0, 1), to: between(1, 2), period: between(2, 6) }), between(-3, 3)],
    color: triple(0, 1),
  })
  return { shapes: [{ type: 'union', blend: 0.1, children: Array.from({ length: count }, member) }] }
}

const SCENES: Record<string, (seed: number) => Scene> = {
  orbit: () => orbit(),
  lava: () => lava(),
  '1,000 moving shapes': (seed) => swarm(1000, seed),
  '10,000 moving shapes': (seed) => swarm(10_000, seed),
  'a data URL of 20 MB': () => ({ shapes: [{ type: 'box', map: `data:image/png;base64,${'QUJD'.repeat(5e6)}` }] }),
}

export const suite: Suite = {
  title: 'Opening and writing a file, with all its checks',
  cases: Object.keys(SCENES),
  run(name, seed) {
    const scene = SCENES[name](seed)
    const text = stringifyScene(scene)
    const calls = Math.ceil(BATCH / text.length)
    const time = (work: () => unknown): string => {
      const batch = (): void => void Array.from({ length: calls }, work)
      return (median(Array.from({ length: ROUNDS }, () => timed(batch))) / calls).toFixed(2)
    }
    return {
      kB: (text.length / 1000).toFixed(1),
      'parseScene ms': time(() => parseScene(text)),
      'stringifyScene ms': time(() => stringifyScene(scene)),
      'JSON.parse ms': time(() => JSON.parse(text)),
    }
  },
}

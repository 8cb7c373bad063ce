import { measureSwarm } from '../scale/measure.ts'
import { swarm } from '../scale/swarms.ts'
import type { Suite } from '../suite.ts'

export const suite: Suite = {
  title: 'Moving spheres in one blend, on a plain three.js quad',
  cases: ['480 × 270', '1920 × 1080'].flatMap((size) =>
    [10, 200, 1000, 2000, 9999].map((count) => `${count} at ${size}`),
  ),
  run(name, seed) {
    const [count, width, height] = name.split(/ at | × /).map(Number)
    return measureSwarm(swarm('sphere', count, seed), [width, height], { counts: true })
  },
}

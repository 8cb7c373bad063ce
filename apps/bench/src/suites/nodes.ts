import { measureSwarm } from '../scale/measure.ts'
import { MEMBERS, swarm } from '../scale/swarms.ts'
import type { Suite } from '../suite.ts'
import { BAKED_CONTESTS } from '../textbook/baked.ts'
import { MODELLING_CONTESTS } from '../textbook/modelling.ts'
import { PAINT_CONTESTS } from '../textbook/painted.ts'
import { runContest } from '../textbook/run-contest.ts'
import type { Contest } from '../textbook/scenes.ts'

const CONTESTS: Record<string, (seed: number) => Contest> = {
  ...MODELLING_CONTESTS,
  ...PAINT_CONTESTS,
  ...BAKED_CONTESTS,
}
const RACE = 'race '

export const suite: Suite = {
  title: 'Moving nodes of each type in one blend, at 480 × 270; then races, as kit / textbook',
  cases: [
    ...Object.keys(MEMBERS).flatMap((kind) => [10, 200, 2000].map((count) => `${kind} × ${count}`)),
    ...Object.keys(CONTESTS).map((name) => RACE + name),
  ],
  run(name, seed) {
    if (name.startsWith(RACE)) return runContest(CONTESTS[name.slice(RACE.length)](seed), seed)
    const [kind, count] = name.split(' × ')
    return measureSwarm(swarm(kind, Number(count), seed), [480, 270])
  },
}

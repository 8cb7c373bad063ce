import type { Suite } from '../suite.ts'
import { runContest } from '../textbook/run-contest.ts'
import { CONTESTS } from '../textbook/scenes.ts'

export const suite: Suite = {
  title: 'Scenes, as kit / textbook',
  cases: Object.keys(CONTESTS),
  run: (name, seed) => runContest(CONTESTS[name](seed), seed),
}

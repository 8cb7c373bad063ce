import { RaymarchMaterial } from 'raymarch-kit/three'
import { loaded } from '../../../../tests/support/baked.ts'
import { gallery } from '../../../../tests/support/gallery.ts'
import { createStage } from '../stage.ts'
import type { Suite } from '../suite.ts'
import { CONTESTS } from '../textbook/scenes.ts'
import { createTextbook } from '../textbook/textbook.ts'
import { race } from '../timing.ts'

/** Frames are three seconds apart, so the figure is not that of one lucky moment. */
const LAPS = { rounds: 7, step: 3 }

export const suite: Suite = {
  title: "The gallery's presets at 960 × 540, beside the textbook orbit",
  cases: gallery.map(({ id }) => id),
  async run(name, seed) {
    const orbit = CONTESTS.orbit(seed)
    const material = new RaymarchMaterial(gallery.find(({ id }) => id === name)!())
    const stages = [createTextbook(orbit), material].map((each) => createStage(each, orbit.size))
    await loaded(material, stages[1].renderer)
    const { frames, firstFrames, ratio } = race(stages, seed, LAPS)
    return {
      'Frame, ms': frames[1].toFixed(0),
      'Textbook orbit, ms': frames[0].toFixed(0),
      'Share of it': (1 / ratio).toFixed(2),
      'First frame, ms': firstFrames[1].toFixed(0),
    }
  },
}

import { Shadow2DMaterial } from 'raymarch-kit/three'
import { accuracyOf, exactDrawing } from '../../../../tests/support/exact-shadows.ts'
import { circlingLights, lettering, scatteredDiscs } from '../shadow2d/scenes.ts'
import { createTextbook } from '../shadow2d/textbook.ts'
import { createStage, type Size, type Stage } from '../stage.ts'
import type { Suite } from '../suite.ts'
import { race } from '../timing.ts'

const SIZE: Size = [960, 540]
/** The lights go once round in these frames, so the figure is not that of one lucky place. */
const ROUNDS = 9

export const suite: Suite = {
  title: '2D soft shadows at 960 × 540, against the textbook shader of 64 steps',
  cases: ['text-1', 'text-8', 'discs-1', 'discs-8'],
  run(name, seed) {
    const [kind, count] = name.split('-')
    const discs = kind === 'discs' ? scatteredDiscs(SIZE, seed) : undefined
    const source = discs?.drawing ?? lettering(SIZE, ['Soft light'])
    const lights = circlingLights(SIZE, Number(count))
    const material = new Shadow2DMaterial({ source, lights, ambient: 0 })
    const stages = [createTextbook(source, lights, SIZE), createStage(material, SIZE)]
    const { frames, firstFrames, ratio } = race(stages, seed, { rounds: ROUNDS, step: (2 * Math.PI) / ROUNDS })

    const shapes = lights.length === 1 ? (discs ?? exactDrawing(source)) : undefined
    const error = ({ draw, read }: Stage): string => {
      if (!shapes) return ''
      draw(seed)
      const picture = { width: SIZE[0], height: SIZE[1], pixels: read() }
      const { rms, close } = accuracyOf(picture, shapes, { position: lights[0].position({ time: seed }) }, 101)
      return `${rms.toFixed(2)}, ${(100 * close).toFixed(1)} %`
    }
    return {
      'textbook ms': frames[0].toFixed(1),
      'kit ms': frames[1].toFixed(1),
      ratio: `${ratio.toFixed(1)}×`,
      'first frame ms': firstFrames.map(Math.round).join(', '),
      'textbook RMS, within 4': error(stages[0]),
      'kit RMS, within 4': error(stages[1]),
    }
  },
}

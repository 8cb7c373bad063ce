import { DistanceField } from 'raymarch-kit/three'
import { circlingLights, lettering } from '../shadow2d/scenes.ts'
import { createTextbook } from '../shadow2d/textbook.ts'
import type { Size } from '../stage.ts'
import type { Suite } from '../suite.ts'
import { race, timed } from '../timing.ts'

const FRAME: Size = [960, 540]
const LINES: Record<string, string[]> = {
  headline: ['Soft light'],
  page: ['No bands,', 'no grain, and', 'quick to make'],
}

export const suite: Suite = {
  title: 'The distance field of a canvas, from reading it to having it on the GPU',
  cases: ['headline 1920x1080', 'headline 607x342', 'page 1920x1080', 'page 607x342'],
  run(name, seed) {
    const [kind, width, height] = name.split(/[ x]/)
    const canvas = new OffscreenCanvas(Number(width), Number(height))
    lettering([canvas.width, canvas.height], LINES[kind]).paint(canvas.getContext('2d')!)
    const textbook = createTextbook(lettering(FRAME, LINES.headline), circlingLights(FRAME, 1), FRAME)
    const field = new DistanceField()
    const draw = (): number =>
      timed(() => {
        field.invalidate()
        field.update(canvas, () => 1)
        textbook.renderer.initTexture(field.uniforms.rmField.value!)
        textbook.renderer.getContext().getError()
      })
    const { frames, firstFrames } = race([textbook, { draw }], seed, { rounds: 7 })
    return {
      ms: frames[1].toFixed(0),
      'first time ms': firstFrames[1].toFixed(0),
      'textbook frames of 960 × 540': (frames[1] / frames[0]).toFixed(1),
    }
  },
}

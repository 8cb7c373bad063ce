// Races the kit against the textbook shader on one scene, and scores both pictures.
import { countEvaluations, RaymarchMaterial } from 'raymarch-kit/three'
import { Color, SRGBColorSpace } from 'three'
import { createStage } from '../stage.ts'
import type { Row } from '../suite.ts'
import type { Contest } from './scenes.ts'
import { createTextbook } from './textbook.ts'
import { race } from '../timing.ts'

const THIRDS = [-1 / 3, 0, 1 / 3]

/** The levels of the picture with fine steps and 3 × 3 samples a pixel, averaged as light. */
function converged(contest: Contest, time: number): number[] {
  const material = createTextbook(contest, { fine: true })
  const stage = createStage(material, contest.size)
  const samples = THIRDS.flatMap((y) =>
    THIRDS.map((x) => {
      material.uniforms.uJitter.value = [x, y]
      stage.draw(time)
      return stage.read()
    }),
  )
  const grey = new Color()
  const lights = Array.from({ length: 256 }, (_, level) => grey.setRGB(level / 255, 0, 0, SRGBColorSpace).r)
  const mean = (index: number): number =>
    samples.reduce((sum, sample) => sum + lights[sample[index]], 0) / samples.length
  return Array.from(samples[0], (_, index) => 255 * grey.setScalar(mean(index)).convertLinearToSRGB().r)
}

export function errorOf(picture: Uint8Array, truth: number[]): number {
  const squares = truth.reduce((sum, level, index) => (index % 4 < 3 ? sum + (level - picture[index]) ** 2 : sum), 0)
  return Math.sqrt(squares / (0.75 * truth.length))
}

function textbookEvaluations(contest: Contest, time: number): number {
  const stage = createStage(createTextbook(contest, { counts: true }), contest.size)
  stage.draw(time)
  const counts = new Uint32Array(stage.read().buffer)
  return counts.reduce((sum, count) => sum + (count & 0xffffff), 0) / counts.length
}

/** Each figure is given as kit / textbook. */
export async function runContest(contest: Contest, seed: number): Promise<Row> {
  const { scene, size } = contest
  const kit = new RaymarchMaterial(scene)
  const stages = [createTextbook(contest), kit].map((material) => createStage(material, size))
  const firstFrames = stages.map((stage) => stage.draw(seed))
  // A scene with images draws nothing until they and their code have come. Its first frame includes that wait.
  const loadStart = performance.now()
  while (kit.isLoading) {
    await new Promise((resolve) => setTimeout(resolve))
    stages[1].draw(seed)
  }
  firstFrames[1] += performance.now() - loadStart
  const { ratio, frames, lastTime: time } = race(stages, seed)
  const pictures = stages.map((stage) => stage.read())
  const truth = converged(contest, time)
  const evaluations = [
    textbookEvaluations(contest, time),
    countEvaluations(stages[1].renderer, scene, { width: size[0], height: size[1], time }),
  ]
  const pair = ([textbook, kit]: number[], digits: number): string =>
    `${kit.toFixed(digits)} / ${textbook.toFixed(digits)}`
  return {
    Ratio: `${ratio.toFixed(1)}×`,
    'Frame, ms': pair(frames, 0),
    'First frame, ms': pair(firstFrames, 0),
    Error: pair(
      pictures.map((picture) => errorOf(picture, truth)),
      2,
    ),
    'Evaluations a pixel': pair(evaluations, 1),
  }
}

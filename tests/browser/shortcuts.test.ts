// The tracer's shortcuts, against one plain ray a pixel. Both are scored by the picture that they should converge to.
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { drawConverged, drawScene, strays } from '../support/compare.ts'
import { CROWD_SCENES, SHORTCUT_SCENES } from '../support/shortcut-scenes.ts'
import { difference, draw } from '../support/stage.ts'

const sized = (scenes, size) => Object.entries(scenes).map(([name, create]) => ({ name, create, size }))
const CASES = [
  ...sized(SHORTCUT_SCENES, { width: 320, height: 180 }),
  ...sized(CROWD_SCENES, { width: 160, height: 90 }),
]
/** It moves in every scene, so that the last frame is partly kept from the ones before. */
const MOTH = {
  type: 'sphere',
  radius: 0.15,
  position: ({ time }) => [2.4 * time - 1.6, 1.2 + 0.3 * Math.sin(9 * time), 1],
  color: 'gold',
} as const

test.for(CASES)('nothing is lost, and nothing is left of earlier frames: $name', ({ create, size }) => {
  const [still, frame] = [create(), { ...size, time: 1 }]
  const scene = { ...still, shapes: [...still.shapes, MOTH] }
  const material = new RaymarchMaterial(scene)
  onTestFinished(() => material.dispose())
  const tuned = [0, 0.5, 0.9, 0.98, 1].map((time) => draw(material, { ...size, time })).at(-1)
  const fresh = drawScene(scene, frame)
  const levelsOff = tuned.pixels.reduce((most, level, at) => Math.max(most, Math.abs(level - fresh.pixels[at])), 0)

  const converged = drawConverged(scene, frame)
  const plain = drawScene({ ...scene, march: 'plain', maxSteps: 2000 }, frame)
  expect.soft(levelsOff).toBeLessThanOrEqual(2)
  expect.soft(difference(tuned, converged), 'error').toBeLessThan(1.05 * difference(plain, converged))
  expect.soft(strays(tuned, converged), 'stray').toBeLessThan(strays(plain, converged) + 0.05)
  expect.soft(strays(converged, tuned), 'lost').toBeLessThan(strays(converged, plain) + 0.02)
})

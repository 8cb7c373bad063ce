import { colonnade, orbit } from 'raymarch-kit/presets'
import { expect, test } from 'vitest'
import { drawScene, strays } from '../support/compare.ts'
import { SHORTCUT_SCENES } from '../support/shortcut-scenes.ts'

const FRAME = { width: 320, height: 180, time: 1 }

test.each(Object.keys(SHORTCUT_SCENES))('the tuned path matches the plain march: %s', (name) => {
  const scene = SHORTCUT_SCENES[name]()
  const [tuned, plain] = [drawScene(scene, FRAME), drawScene({ ...scene, march: 'plain', maxSteps: 2000 }, FRAME)]
  expect(strays(tuned, plain)).toBeLessThan(0.1)
  expect(strays(plain, tuned)).toBeLessThan(0.5)
})

test.each([
  ['far squares of a checker', orbit],
  ['far stripes of shadow', colonnade],
])('detail that is narrower than a tile is drawn: %s', (_name, preset) => {
  const frame = { width: 640, height: 360, time: 1 }
  const plain = drawScene({ ...preset(), march: 'plain', maxSteps: 2000 }, frame)
  expect(strays(plain, drawScene(preset(), frame))).toBeLessThan(0.035)
})

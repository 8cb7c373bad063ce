// The tracer's shortcuts, against one plain ray a pixel. Both are scored by the picture that they should converge to.
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { BAKED_SCENES, loaded } from '../support/baked.ts'
import { converge, drawScene, outside, plainly, strays } from '../support/compare.ts'
import { CROWD_SCENES, SHORTCUT_SCENES } from '../support/shortcut-scenes.ts'
import { difference, draw } from '../support/stage.ts'

const sized = (scenes, widthOf) =>
  Object.entries(scenes).map(([name, create]) => ({
    name,
    create,
    size: { width: widthOf(name), height: (9 / 16) * widthOf(name) },
  }))
/** The plain march asks each of their many shapes at every step, so they are drawn smaller. */
const BUSY = /^(separate shapes|three lamps|a crowd of slots)/
/** These take longest, and others of their kind stay, so only `pnpm test:full` draws them. */
const SLOW = ['random trees 2', 'random trees 3', 'one big blend', 'many subtractions', 'a block with many holes']
const CASES = [
  ...sized(SHORTCUT_SCENES, (name) => (BUSY.test(name) ? 176 : 320)),
  ...sized({ ...CROWD_SCENES, ...BAKED_SCENES }, () => 160),
].filter(({ name }) => import.meta.env.MODE === 'full' || !SLOW.includes(name))
/** It moves in every scene, so that the last frame is partly kept from the ones before. */
const MOTH = {
  type: 'sphere',
  radius: 0.15,
  position: ({ time }) => [2.4 * time - 1.6, 1.2 + 0.3 * Math.sin(9 * time), 1],
  color: 'gold',
} as const

test.for(CASES)('nothing is lost, and nothing is left of earlier frames: $name', async ({ create, size }) => {
  const [still, frame] = [create(), { ...size, time: 1 }]
  const scene = { ...still, shapes: [...still.shapes, MOTH] }
  const [material, reference] = [new RaymarchMaterial(scene), new RaymarchMaterial(plainly(scene))]
  onTestFinished(() => [material, reference].forEach((each) => each.dispose()))
  await loaded(material)
  const tuned = [0, 0.5, 0.9, 0.98, 1].map((time) => draw(material, { ...size, time })).at(-1)
  const fresh = drawScene(scene, frame)
  const levelsOff = tuned.pixels.reduce((most, level, at) => Math.max(most, Math.abs(level - fresh.pixels[at])), 0)

  const converged = converge(draw(reference, { ...frame, width: 3 * size.width, height: 3 * size.height }))
  const plain = draw(reference, frame)
  expect([material.error, reference.error]).toEqual([undefined, undefined])
  expect.soft(levelsOff).toBeLessThanOrEqual(2)
  expect.soft(difference(tuned, converged), 'error').toBeLessThan(1.05 * difference(plain, converged))
  expect.soft(strays(tuned, converged), 'stray').toBeLessThan(strays(plain, converged) + 0.05)
  expect.soft(strays(converged, tuned), 'lost').toBeLessThan(strays(converged, plain) + 0.02)

  // Smoothing dims a rim that is one pixel wide. The margin for that is 0.02 % at 960 wide, and follows the edges' share.
  const [FAINT, scale] = [8, 960 / size.width]
  const faintStrays = (picture) => outside(picture, [converged.low, converged.high], FAINT)
  const faintlyLost = (picture) => strays(converged, picture, FAINT)
  expect.soft(faintStrays(tuned), 'faint stray').toBeLessThan(faintStrays(plain) + 0.05)
  expect.soft(faintlyLost(tuned), 'faintly lost').toBeLessThan(faintlyLost(plain) + 0.02 * scale)
})

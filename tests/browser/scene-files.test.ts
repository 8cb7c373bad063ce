// A file draws the picture of the scene that it was written from.
import { parseScene, stringifyScene } from 'raymarch-kit/scene'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import stored from '../files/format-1.json?raw'
import { movingScene } from '../support/random-motion.ts'
import { difference, draw, pixelAt } from '../support/stage.ts'

async function pictureOf(scene, options) {
  const material = new RaymarchMaterial(scene)
  onTestFinished(() => material.dispose())
  await expect.poll(() => (draw(material, options), material.isLoading), { timeout: 100_000 }).toBe(false)
  expect(material.error).toBeUndefined()
  return draw(material, options)
}

test('a seeded scene is the same through a file', async () => {
  const scene = movingScene(4)
  const options = { width: 64, height: 36, time: 2.7 }
  const picture = await pictureOf(scene, options)
  expect(new Set(picture.pixels).size).toBeGreaterThan(50)
  expect(difference(await pictureOf(parseScene(stringifyScene(scene)), options), picture)).toBe(0)
})

test('the stored file of format 1 draws each of its shapes', async () => {
  const scene = parseScene(stored)
  // They stand on a grid, a unit apart. This view has a cell of 16 pixels for each.
  const camera = {
    position: [0, 2, 14],
    target: [0, 2, 0],
    orthographic: true,
    fov: (360 / Math.PI) * Math.atan(2 / 14),
  }
  // The floor would fill the view, and a cloud has no outline.
  const shapes = scene.shapes.filter(({ type }) => type !== 'plane' && type !== 'cloud')
  const picture = await pictureOf({ ...scene, camera, shapes, view: 'silhouette' }, { width: 144, height: 64 })
  const isInCell = ([x, y]) =>
    Array.from({ length: 144 }, (_, at) => pixelAt(picture, 16 * x + 66 + (at % 12), 16 * y - 6 + at / 12)).some(
      ([red]) => red > 128,
    )
  const onGrid = shapes.filter(({ position }) => Array.isArray(position))
  expect(onGrid.length).toBe(33)
  expect(onGrid.filter(({ position }) => !isInCell(position))).toEqual([])
  expect(Math.max(...pixelAt(picture, 16, 48).slice(0, 3)), 'between cells').toBeLessThan(128)
})

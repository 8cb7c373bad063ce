import robotoUrl from '@fontsource-variable/roboto-flex/files/roboto-flex-latin-full-normal.woff2?url'
import { watchText } from '@raymarch-kit/field'
import { describe, expect, test } from 'vitest'
import { accuracyOf, exactDiscs, exactDrawing, levelOf } from '../../../tests/support/exact-shadows.ts'
import { dice } from '../../../tests/support/random.ts'
import { draw, pixelAt, renderer } from '../../../tests/support/stage.ts'
import { Shadow2DMaterial } from './Shadow2DMaterial.ts'

// Half of all iPhones lack the first two. Nothing here may need any of them.
const gl = renderer.getContext()
const getExtension = gl.getExtension.bind(gl)
gl.getExtension = (name) => (/float/.test(name) ? null : getExtension(name))
const material = new Shadow2DMaterial()

function shine(source, { hardness, ...light }, size) {
  material.options = { source, lights: [light], hardness, ambient: 0 }
  return draw(material, size)
}

function judge(source, shapes, light, size) {
  const picture = shine(source, light, size)
  return {
    ...accuracyOf(picture, shapes, light, 37),
    lit: picture.pixels.filter((level) => level > 20 && level < 255).length,
  }
}

// A black picture would agree with a light that is inside a shape, and prove nothing.
const isAccurate = ({ rms, close, lit }) => rms < 1 && close >= 0.995 && lit > 5000

test.each([
  [100, 200, 0],
  [100, 300, 0.176],
  [200, 300, 0.6409],
  [300, 200, 1],
])('behind a disc, (%i, %i) sees %f of the light', (x, y, visibility) => {
  // Half a pixel along, so that the points are the centres of pixels.
  const { drawing, leastRatio } = exactDiscs(480, 360, [[200.5, 200.5, 40]])
  const picture = shine(drawing, { position: [400.5, 200.5], radius: Infinity }, drawing)
  expect(Math.abs(pixelAt(picture, x, 359 - y)[0] - levelOf(visibility))).toBeLessThan(1)
  expect(Math.max(0, Math.min(1, leastRatio([x + 0.5, y + 0.5], [400.5, 200.5])))).toBeCloseTo(visibility, 3)
})

test.each([1, 2, 3, 4, 5, 6])('discs match the brute force, in any canvas and from anywhere (seed %i)', (seed) => {
  const { between, pick } = dice(seed)
  const disc = () => [between(40, 360), between(40, 200), between(5, 35)]
  const shapes = exactDiscs(400, 240, Array.from({ length: 5 }, disc))
  let position
  do position = [between(-100, 500), between(-100, 340)]
  while (shapes.isNear(position, 15))
  const light = { position, radius: pick([500, 800, Infinity]), hardness: pick([0.5, 1, 1, 3]) }
  expect(judge(shapes.drawing, shapes, light, { width: pick([400, 640]), height: pick([300, 450]) })).toSatisfy(
    isAccurate,
  )
})

// The system's own fonts differ from one machine to the next.
document.fonts.add(await new FontFace('Flex', `url(${robotoUrl})`, { weight: '100 1000' }).load())

describe('a line of text matches the brute force', () => {
  const source = { text: 'Light up', font: 'bold 96px Flex' }
  const shapes = exactDrawing(watchText(source, 'source')())
  const { width, height } = shapes.drawing

  test.each([
    ['above it', [0.4 * width, 30]],
    ['beside it', [20, height / 2]],
    ['close to it', [0.66 * width, 0.38 * height]],
    ['off the canvas', [width + 150, height + 200]],
  ])('with the light %s', (_, position) =>
    expect(judge(source, shapes, { position }, { width, height })).toSatisfy(isAccurate),
  )
})

test('a ray that runs along an edge stays lit', () => {
  const wall = { width: 640, height: 60, paint: (context) => context.fillRect(20, 30, 600, 20) }
  const picture = shine(wall, { position: [630, 27.5], radius: Infinity, hardness: 100 }, wall)
  // The ray passes 2.5 px from the wall for 600 px, which is 240 steps of that length.
  expect(Math.abs(pixelAt(picture, 5, 59 - 27)[0] - levelOf((100 * 2.5) / 614.5))).toBeLessThan(4)
})

test('a hard shadow is all or nothing, but for a smooth edge', () => {
  const shapes = exactDiscs(300, 200, [[150, 100, 30]])
  const picture = shine(shapes.drawing, { position: [280, 90], radius: Infinity, hardness: 'hard' }, shapes.drawing)
  let [wrong, between] = [0, 0]
  for (let x = 0; x < 110; x += 3) {
    for (let y = 0; y < 200; y++) {
      const [level] = pixelAt(picture, x, 199 - y)
      const [above, below] = [-2, 2].map((shift) => shapes.leastRatio([x + 0.5, y + 0.5 + shift], [280, 90]) > 0)
      if (above === below) wrong += Number(level !== (above ? 255 : 0))
      else if (level > 0 && level < 255) between++
    }
  }
  expect(wrong).toBe(0)
  expect(between).toBeGreaterThan(50)
})

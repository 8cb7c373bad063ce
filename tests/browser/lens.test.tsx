// Depth of field, bloom, grain and vignette: against the thin lens and sums of light, on the canvas and in exports.
import { createRef } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { renderImage } from 'raymarch-kit/export'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { linearAt, spreadOfEdge } from '../support/light.ts'
import { countCalls, decode, mount } from '../support/page.tsx'
import { dice } from '../support/random.ts'
import { difference, draw, pixelAt } from '../support/stage.ts'

const SIZE = { width: 256, height: 256 }
const EYE = 5
/** The pixels that a unit spans, one unit ahead of the eye. */
const FOCAL_LENGTH = 640
const CAMERA = { position: [0, 0, EYE], target: [0, 0, 0], fov: (360 / Math.PI) * Math.atan(128 / FOCAL_LENGTH) }

/** A glowing card that faces the eye from `distance`. Its box is in pixels from the picture's middle. */
function card(distance, [left, right, height], emission = 1) {
  const unit = distance / FOCAL_LENGTH
  const [size, position] = [
    [(right - left) * unit, height * unit, 0.002],
    [((left + right) / 2) * unit, 0, EYE - distance],
  ]
  return { type: 'box', size, position, color: '#000', specular: 0, emission }
}
const sceneOf = ({ aperture = 0, focus = EYE, ...scene }) => ({
  camera: { ...CAMERA, aperture, focus },
  lights: [],
  sky: '#000',
  fog: { density: 0 },
  occlusion: false,
  bloom: 0,
  grain: 0,
  vignette: 0,
  ...scene,
})

const material = new RaymarchMaterial()
afterAll(() => material.dispose())
// The lens's code is fetched when a scene first asks for it.
beforeAll(async () => {
  show({ shapes: [] })
  await vi.waitUntil(() => !material.isLoading, { timeout: 60_000 })
})

function show(scene, time = 0) {
  material.scene = sceneOf(scene)
  const picture = draw(material, { ...SIZE, time })
  expect(material.error).toBeUndefined()
  return picture
}

function sumOfLight(picture) {
  let sum = 0
  for (let y = 0; y < picture.height; y++) for (let x = 0; x < picture.width; x++) sum += linearAt(picture, x, y)[1]
  return sum
}

test('an edge out of focus spreads over the disc of a thin lens, and one in focus stays sharp', () => {
  const { between } = dice(8)
  const edgeAt = (distance, lens) =>
    spreadOfEdge(show({ ...lens, shapes: [card(distance, [0, 200, 400])] }), { from: 100, to: 156, y: 128 })
  for (const distance of [2.5, 3, 9, 14]) {
    const lens = { aperture: between(0.1, 0.16), focus: between(4.5, 5.5) }
    const radius = (FOCAL_LENGTH * lens.aperture * Math.abs(1 / distance - 1 / lens.focus)) / 2
    const { middle, deviation } = edgeAt(distance, lens)
    // Across an even disc, the deviation is half the radius.
    expect.soft(deviation / (radius / 2), `at ${distance}`).toBeCloseTo(1, 0.5)
    expect.soft(middle, `at ${distance}`).toBeCloseTo(128, -0.2)
    expect.soft(edgeAt(lens.focus, lens).deviation).toBeLessThan(0.7)
  }
})

test('a small light out of focus keeps its light', () => {
  for (const distance of [2.5, 14]) {
    const picture = show({ aperture: 0.15, shapes: [card(distance, [-3, 3, 6], 2)] })
    expect.soft(sumOfLight(picture) / (2 * 36), `at ${distance}`).toBeCloseTo(1, 0.5)
  }
})

test('bloom spreads what is brighter than white, and leaves the rest of a flat sky as it is', () => {
  const lit = (bloom, emission, sky = '#000') => show({ bloom, sky, shapes: [card(EYE, [-1, 1, 2], emission)] })
  const added = (bloom, emission) => sumOfLight(lit(bloom, emission)) - sumOfLight(lit(0, emission))
  // The card itself is white already, so what falls on it doesn't show.
  expect(added(0.1, 21) / (0.1 * (21 - 1) * 4)).toBeCloseTo(0.95, 0.7)
  expect(added(0.5, 0.6)).toBe(0)
  const picture = lit(1, 21, '#345678')
  expect(pixelAt(picture, 2, 2)).toEqual([0x34, 0x56, 0x78, 255])
  const row = Array.from({ length: 100 }, (_, step) => pixelAt(picture, 133 + step, 128)[0])
  expect(Math.max(...row.slice(1).map((level, step) => level - row[step]))).toBeLessThanOrEqual(1)
})

test("grain keeps the mean and changes at a film's rate; a vignette spares the middle; neither recompiles", () => {
  const grey = { sky: '#808080', shapes: [card(EYE, [500, 501, 1])] }
  const plain = show(grey)
  const links = countCalls('linkProgram')
  const [first, soon, next] = [0, 0.03, 0.05].map((time) => show({ ...grey, grain: 0.5 }, time))
  const mean = first.pixels.reduce((sum, level, at) => sum + (at % 4 === 1) * level, 0) / 256 ** 2
  expect(mean).toBeCloseTo(128, 0)
  expect(difference(first, plain)).toBeGreaterThan(5)
  expect(difference(first, soon)).toBe(0)
  expect(difference(first, next) / difference(first, plain)).toBeCloseTo(Math.SQRT2, 1)

  const shaded = show({ ...grey, vignette: 0.5 })
  expect(pixelAt(shaded, 128, 128)).toEqual([128, 128, 128, 255])
  expect(pixelAt(shaded, 0, 0)[1]).toSatisfy((level) => level > 64 && level < 72)
  expect(links()).toBe(0)
})

test('over a transparent sky, tiles of an export add up to the canvas with no seam', async () => {
  const pane = { type: 'box', size: [1, 0.5, 0.1], position: [0.3, -0.35, 0.3], glass: 1, roughness: 0.4 }
  const scene = sceneOf({
    sky: 'transparent',
    aperture: 0.5,
    bloom: 0.6,
    grain: 0.3,
    vignette: 0.3,
    shapes: [card(7, [-60, 10, 200], 3), card(EYE, [20, 400, 150], [0.1, 0.4, 0.8]), pane],
  })
  const ref = createRef()
  mount(<RaymarchCanvas ref={ref} scene={scene} time={1} resolution={1} />, 'width:640px;height:96px')
  const [whole, tiled] = [await decode(await ref.current.toBlob()), await decode(await renderImage(ref.current))]
  const overGrey = ({ pixels }) => pixels.map((level, at) => 128 + ((level - 128) * pixels[at | 3]) / 255)
  const [wanted, found] = [whole, tiled].map(overGrey)
  const errors = found.map((level, at) => (at % 4 < 3) * Math.abs(level - wanted[at]))
  expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThanOrEqual(5)
  // The glow covers some of the page, and further off the page is clear.
  expect(pixelAt(tiled, 290, 48)[3]).toSatisfy((alpha) => alpha > 20 && alpha < 235)
  expect(pixelAt(tiled, 230, 48)[3]).toBeLessThan(10)
})

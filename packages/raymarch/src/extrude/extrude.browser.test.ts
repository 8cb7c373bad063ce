import { expect, onTestFinished, test, vi } from 'vitest'
import { until } from '../../../../tests/support/page.tsx'
import { difference, draw, pixelAt, renderer } from '../../../../tests/support/stage.ts'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { extrude } from './extrude.ts'

const FRONT = { position: [0, 0, 40], target: [0, 0, 0], fov: 4.3 }
const svg = (inside) => `<svg viewBox="0 0 24 24">${inside}</svg>`

function materialOf(shapes, settings) {
  const material = Object.assign(new RaymarchMaterial({ shapes, ...settings }), { onError: vi.fn() })
  onTestFinished(() => material.dispose())
  return material
}

async function loaded(material) {
  await until(() => (draw(material), expect(material.isLoading).toBe(false)))
  expect(material.error).toBeUndefined()
  return draw(material)
}

/** The first and last column and row of a silhouette. */
function inkOf({ width, pixels }) {
  const lit = [...Array(pixels.length / 4).keys()].filter((at) => pixels[4 * at] > 128)
  const [columns, rows] = [lit.map((at) => at % width), lit.map((at) => Math.floor(at / width))]
  return [Math.min(...columns), Math.max(...columns), Math.min(...rows), Math.max(...rows)]
}

test('an extruded disc is a rounded cylinder, and blends as one does', async () => {
  const scene = (shape) => [
    { type: 'union', blend: 0.5, children: [shape, { type: 'sphere', radius: 0.4, position: [1.3, 0, 0] }] },
  ]
  const settings = { view: 'normals', camera: { position: [2, 2, 4], target: [0, 0, 0] } }
  // Off centre in its box, which must not count.
  const disc = extrude({ svg: svg('<circle cx="9" cy="14" r="8"/>'), height: 2, depth: 0.6, round: 0.15 })
  const code = `float map(vec3 p) {
    vec2 rim = max(vec2(length(p.xy) - 0.85, abs(p.z) - 0.15), 0.0);
    return length(rim) - 0.15;
  }`
  const expected = draw(materialOf(scene({ type: 'glsl', code }), settings))
  const { pixels } = await loaded(materialOf(scene(disc), settings))
  const covered = [...Array(pixels.length / 4).keys()].filter(
    (at) => pixels[4 * at + 2] + expected.pixels[4 * at + 2] > 0,
  )
  const errors = covered.map((at) =>
    Math.hypot(...[0, 1, 2].map((axis) => pixels[4 * at + axis] - expected.pixels[4 * at + axis])),
  )
  errors.sort((a, b) => a - b)
  // A level is about half a degree. The worst are pixels on the silhouette, which one has and the other doesn't.
  expect(errors.length).toBeGreaterThan(1500)
  expect(errors[Math.floor(0.95 * errors.length)]).toBeLessThan(6)
})

test('seen from close by, a curved side is smooth', async () => {
  const settings = { view: 'normals', camera: { position: [1.2, 1, 0], target: [0, 0, 0] } }
  const disc = extrude({ svg: svg('<circle cx="12" cy="12" r="9"/>'), height: 2, depth: 4 })
  const expected = draw(
    materialOf([{ type: 'glsl', code: 'float map(vec3 p) { return length(p.xy) - 1.0; }' }], settings),
  )
  expect(difference(await loaded(materialOf([disc], settings)), expected)).toBeLessThan(0.7)
})

test('text is upright, centred and fitted, and a new text or size compiles nothing', async () => {
  const settings = { view: 'silhouette', camera: FRONT }
  const material = materialOf([extrude({ text: 'L', height: 2, round: 0 })], settings)
  // A unit is 30 pixels.
  const picture = await loaded(material)
  const [left, right, bottom, top] = inkOf(picture)
  expect([left + right + 1, bottom, top + 1]).toEqual([160, 15, 75].map((pixel) => expect.closeTo(pixel, -0.4)))
  expect([pixelAt(picture, right - 2, bottom + 2)[0], pixelAt(picture, right - 2, top - 2)[0]]).toEqual([255, 0])

  const shader = material.traceShader
  material.scene = { shapes: [extrude({ text: 'HHHH', width: 4, height: 2, round: 0 })], ...settings }
  expect(inkOf(draw(material)).slice(0, 2)).toEqual([20, 139].map((pixel) => expect.closeTo(pixel, -0.4)))
  material.scene = { shapes: [extrude({ text: ' ' })], ...settings }
  expect(inkOf(draw(material))[0]).toBe(Infinity)
  expect(material.traceShader).toBe(shader)
})

test('equal sources share one texture, which is freed with its last use', () => {
  const textures = () => renderer.info.memory.textures
  const before = textures()
  const scene = (text) => ({ shapes: [extrude({ text })], view: 'silhouette', camera: FRONT })
  const [material, other] = [materialOf([], scene('A')), materialOf([], scene('A'))]
  const picture = draw(material)
  const inUse = textures()
  const paints = vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'fillText')
  onTestFinished(() => paints.mockRestore())
  material.scene = scene('A')
  draw(material)
  expect(paints).not.toHaveBeenCalled()
  for (const text of 'BCA') draw(Object.assign(material, { scene: scene(text) }))
  expect(textures()).toBe(inUse)

  draw(other)
  material.dispose()
  expect(difference(draw(other), picture)).toBe(0)
  other.dispose()
  expect(textures()).toBe(before)
})

test.each([
  [{}, 'shapes[0]: expected one of text, svg, url, path or source, got none'],
  [{ text: 'A', svg: svg('') }, 'shapes[0]: expected one of text, svg, url, path or source, got text and svg'],
  [{ text: 'A', depth: -1 }, 'shapes[0].depth: expected a number above 0, got -1'],
  [{ text: 'A', font: 'Inter' }, 'shapes[0].font: expected a CSS font with a size'],
  [{ svg: 'logo.svg' }, 'shapes[0].svg: expected markup with an <svg> element'],
  [{ url: 'data:image/png,nothing' }, 'failed to load'],
])('%j is reported', async (fields, message) => {
  const material = materialOf([extrude(fields)], { view: 'silhouette' })
  await until(() => (draw(material), expect(material.error?.message).toContain(message)))
  expect(material.onError).toHaveBeenCalledOnce()
  expect(material.isLoading).toBe(false)
})

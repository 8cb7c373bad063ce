import { Color, WebGLRenderTarget } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { exactDiscs, levelOf } from '../../../tests/support/exact-shadows.ts'
import { difference, draw, hasChanged, pixelAt, renderer } from '../../../tests/support/stage.ts'
import { Shadow2DMaterial } from './Shadow2DMaterial.ts'

const { drawing: source, leastRatio } = exactDiscs(160, 90, [[80, 45, 15]])
const lights = [{ position: [20, 20] }]
// Kept until the last test, so that they share their programs.
const made = []

function create(options) {
  const material = Object.assign(new Shadow2DMaterial(options), { onError: vi.fn() })
  made.push(material)
  return material
}

const expectLevels = (pixel, linear) =>
  expect(Math.max(...linear.map((part, channel) => Math.abs(pixel[channel] - levelOf(part))))).toBeLessThan(1.5)

function drawsOf(material, size) {
  draw(material, size)
  return renderer.info.render.calls
}

test('a pixel shows surface × (ambient + Σ color × visibility × fade), for sixteen lights', () => {
  const ring = Array.from({ length: 16 }, (_, index) => ({
    position: [80 + 60 * Math.cos(index), 45 + 40 * Math.sin(index)],
    color: [index / 100, 0.1, (15 - index) / 50],
    radius: 100 + 10 * index,
  }))
  const [surface, ambient] = [
    [0.9, 0.7, 0.5],
    [0.01, 0.02, 0.03],
  ]
  const picture = draw(create({ source, lights: ring, surface: new Color(...surface), ambient, fill: '#123456' }))
  for (const [x, y] of [
    [10, 10],
    [120, 30],
    [70, 80],
  ]) {
    const share = ({ position, radius }) =>
      Math.max(0, Math.min(1, leastRatio([x + 0.5, y + 0.5], position))) *
      Math.max(0, 1 - Math.hypot(x + 0.5 - position[0], y + 0.5 - position[1]) / radius) ** 2
    const sum = (channel) => ring.reduce((all, light) => all + light.color[channel] * share(light), ambient[channel])
    expectLevels(
      pixelAt(picture, x, 89 - y),
      surface.map((part, channel) => part * sum(channel)),
    )
  }
  expect(pixelAt(picture, 80, 45)).toEqual([0x12, 0x34, 0x56, 255])
})

test.each([
  [300, 100],
  [100, 300],
])('in a canvas of %i × %i a disc is round and smooth', (width, height) => {
  const { pixels } = draw(create({ source, lights: [], ambient: 0 }), { width, height })
  const reds = pixels.filter((_, index) => index % 4 === 0)
  const across = (start, step, count) =>
    Array.from({ length: count }, (_, n) => reds[start + n * step] / 255).reduce((a, b) => a + b)
  const diameter = 30 * Math.min(width / 160, height / 90)
  expect(across((height / 2) * width, 1, width)).toBeCloseTo(diameter, 0)
  expect(across(width / 2, width, height)).toBeCloseTo(diameter, 0)
  expect(reds.filter((level) => level > 0 && level < 255).length).toBeGreaterThan(2 * diameter)
})

test('a light follows the pointer or a function, and a kept map is as good as a new one', () => {
  const moving = create({ source, lights: [{}, { position: ({ time, height }) => [time, height] }, ...lights] })
  draw(moving)
  moving.uniforms.uMouse.value.set(140, 80)
  draw(moving)
  const fixed = create({ source, lights: [{ position: [140, 10] }, { position: [30, 90] }, ...lights] })
  expect(difference(draw(moving, { time: 30 }), draw(fixed))).toBe(0)
})

test('only a moving light costs passes, and no tweak compiles', () => {
  const material = create({ source, lights })
  draw(material)
  const { version } = material
  material.options = { source, lights: [{ position: [20, 20], color: 'red' }], hardness: 'hard', surface: 'teal' }
  expect(hasChanged(material)).toBe(true)
  expect(drawsOf(material)).toBe(1)
  expect(hasChanged(material)).toBe(false)
  material.options = { source, lights: [{ position: [21, 20] }] }
  expect(drawsOf(material)).toBe(4)
  expect(material.version).toBe(version)
})

test('with no fill, the light reaches right up to a shape', () => {
  const picture = draw(create({ source, lights: [{ position: [20, 45], radius: Infinity }], ambient: 0, fill: 'none' }))
  expect([63, 64, 65].map((x) => pixelAt(picture, x, 45)[0] > 245)).toEqual([true, true, true])
  expect(pixelAt(picture, 80, 45)).toEqual([0, 0, 0, 255])
})

test('a repainted canvas shows after needsUpdate', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 90 })
  const material = create({ source: canvas, lights, fill: 'red' })
  draw(material)
  canvas.getContext('2d').fillRect(70, 35, 20, 20)
  material.needsUpdate = true
  expect(pixelAt(draw(material), 80, 45)).toEqual([255, 0, 0, 255])
})

test.each([
  ['empty text', ''],
  ['spaces', ' \n '],
  ['a blank canvas', new OffscreenCanvas(16, 9)],
  ['a canvas of no size', new OffscreenCanvas(0, 0)],
])('%s casts no shadow', (_, blank) => {
  const material = create({ source: blank, lights: [{ radius: Infinity }], ambient: 0 })
  expect(draw(material).pixels.every((level) => level === 255)).toBe(true)
  expect(material.onError).not.toHaveBeenCalled()
})

test.each([
  ['inside a shape', { position: [80, 45] }],
  ['out of reach', { position: [-5000, 45] }],
  ['of no radius', { position: [20.5, 20.5], radius: 0 }],
])('a light %s leaves the ambient light', (_, light) => {
  const lit = draw(create({ source, lights: [light], ambient: 0.2 }))
  expect(difference(lit, draw(create({ source, lights: [], ambient: 0.2 })))).toBe(0)
})

test('a light is brightest at its own pixel', () => {
  const { pixels } = draw(create({ source, lights: [{ position: [20.5, 20.5], radius: Infinity }], ambient: 0 }))
  for (let y = 65; y < 74; y++) expect(Math.min(...pixels.subarray(4 * (160 * y + 16), 4 * (160 * y + 25)))).toBe(255)
})

test.each([
  [{ lights: [{ position: [NaN, 0] }] }, 'lights[0].position: expected'],
  [{ lights: [{}, { radius: () => -1 }] }, 'lights[1].radius: expected a number of at least 0, got -1'],
  [{ lights: [{ colour: 'red' }] }, 'lights[0].colour: unknown field; expected one of position, color'],
  [{ hardnes: 2 }, 'hardnes: unknown field'],
  [{ lights: Array.from({ length: 17 }, () => ({})) }, 'lights: at most 16, got 17'],
  [{ hardness: 0 }, 'hardness: expected'],
  [{ surface: 'tael' }, 'surface: expected a colour'],
  [{ source: true }, 'source: expected text'],
  [{ source: { text: 'a', font: 'Inter' } }, 'source.font: expected a CSS font with a size'],
  [{ source: { text: 'a', size: 40 } }, 'source.size: unknown field'],
  [{ source: { svg: 'logo.svg' } }, 'source.svg: expected markup'],
  [{ source: { url: 'data:image/png,nothing' } }, 'source: the image data:image/png,nothing failed to load'],
])('mistake %# is reported once, and the last picture stays', async (wrong, message) => {
  const material = create({ source, lights })
  const before = draw(material)
  material.options = { source, lights, ...wrong }
  await vi.waitUntil(() => draw(material) && material.onError.mock.calls.length > 0, 20_000)
  expect(difference(draw(material), before)).toBe(0)
  expect(material.onError.mock.calls).toMatchObject([[{ message: expect.stringContaining(message) }]])
})

test('a tainted canvas is reported, and a later source shows', async () => {
  // An SVG blob with a foreignObject taints a canvas as an image from another origin does.
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject width="9" height="9"/></svg>'
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })) })
  await image.decode()
  const tainted = new OffscreenCanvas(9, 9)
  tainted.getContext('2d').drawImage(await createImageBitmap(image), 0, 0)
  const material = create({ source: tainted, lights })
  draw(material)
  draw(material)
  expect(material.onError.mock.calls).toMatchObject([[{ message: expect.stringMatching(/^source: .*tainted/) }]])
  material.options = { source, lights }
  expect(pixelAt(draw(material), 80, 45)).toEqual([255, 255, 255, 255])
})

test('as in a scene, a light may be left out by a condition', () => {
  const material = create({ source, lights: [false, ...lights, null] })
  expect(difference(draw(material), draw(create({ source, lights })))).toBe(0)
})

test('a clone draws the same', () => {
  const material = create({ source, lights })
  made.push(material.clone())
  expect(difference(draw(made.at(-1)), draw(material))).toBe(0)
})

test('a renderer with a reversed depth buffer draws the same', () => {
  const material = create({ source, lights })
  const expected = draw(create({ source, lights }))
  // The flag alone, since few software renderers have the extension, and a quad has no depth.
  const isReversed = vi.spyOn(renderer.state.buffers.depth, 'getReversed').mockReturnValue(true)
  onTestFinished(() => isReversed.mockRestore())
  expect(difference(draw(material), expected)).toBe(0)
})

test('a render target gets linear light', () => {
  const [target, pixel] = [new WebGLRenderTarget(160, 90), new Uint8Array(4)]
  renderer.setRenderTarget(target)
  draw(create({ source, lights: [], ambient: 0.2 }))
  renderer.readRenderTargetPixels(target, 5, 5, 1, 1, pixel)
  renderer.setRenderTarget(null)
  target.dispose()
  expect(pixel[0]).toBe(51)
})

test('disposal frees everything, and the material draws as before after it or a lost context', async () => {
  const material = create({ source, lights })
  const before = draw(material)
  for (const each of made) each.dispose()
  expect([renderer.info.memory.textures, renderer.info.programs.length]).toEqual([0, 0])
  expect(difference(draw(material), before)).toBe(0)

  const next = (event) =>
    new Promise((resolve) => renderer.domElement.addEventListener(event, () => setTimeout(resolve)))
  renderer.forceContextLoss()
  await next('webglcontextlost')
  renderer.forceContextRestore()
  await next('webglcontextrestored')
  expect(difference(draw(material), before)).toBe(0)
})

// Logos as people save them give what a clean file gives.
import { Extrude, RaymarchCanvas } from 'raymarch-kit'
import { DistanceField, extrude, RaymarchMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mount, screenshot, shown, until } from '../support/page.tsx'
import { difference, draw, renderer } from '../support/stage.ts'

const FRONT = { view: 'silhouette', camera: { position: [0, 0, 40], target: [0, 0, 0], fov: 4.3 } }
const RING = 'M40 60a30 30 0 1 0 60 0a30 30 0 1 0-60 0zm15 0a15 15 0 1 1 30 0a15 15 0 1 1-30 0z'
const logo = (ring = '#000', wedge = ring) =>
  `<path fill="${ring}" d="${RING}"/><path fill="${wedge}" d="M110 90l25-60l25 60z"/>`
const svg = (inside, size = 'width="200" height="120"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`
const frame = (fill, box = 'width="100%" height="100%"') => `<rect fill="${fill}" ${box}/>`
const shadowed = (inside) =>
  `<filter id="s" x="-1" y="-1" width="3" height="3"><feDropShadow dx="12" dy="9" stdDeviation="9" flood-opacity=".25"/></filter><g filter="url(#s)">${inside}</g>`
const CLEAN = { svg: svg(logo()) }

const urlOf = (content, type = 'image/svg+xml') => ({ url: URL.createObjectURL(new Blob([content], { type })) })

async function saved(markup, type = 'image/png', quality = 0.9) {
  const image = Object.assign(new Image(), { src: urlOf(markup).url })
  await image.decode()
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d', { willReadFrequently: true }).drawImage(image, 0, 0)
  return urlOf(await canvas.convertToBlob({ type, quality }), type)
}

const solid = new RaymarchMaterial({ shapes: [] })
const shadows = new Shadow2DMaterial()

async function loadedField(source, scale = 1) {
  const field = new DistanceField()
  await vi.waitUntil(() => (field.update(source, () => scale), field.drawing), { timeout: 20_000, interval: 5 })
  return field
}

async function extruded(fields, settings = FRONT) {
  solid.scene = { shapes: [extrude({ height: 2, round: 0, ...fields })], ...settings }
  await until(() => (draw(solid), expect(solid.isLoading).toBe(false)))
  expect(solid.error).toBeUndefined()
  return draw(solid)
}

/** The share of either picture's bright pixels that both have. */
function overlap(a, b) {
  let [either, both] = [0, 0]
  for (let at = 0; at < a.pixels.length; at += 4) {
    either += Number(a.pixels[at] > 127 || b.pixels[at] > 127)
    both += Number(a.pixels[at] > 127 && b.pixels[at] > 127)
  }
  return both / either
}

const AS_SAVED = {
  'a JPEG': () => saved(svg(frame('#fff') + logo()), 'image/jpeg', 0.9),
  'a noisy, coloured JPEG': () => saved(svg(frame('#ffe9b0') + logo('#c21', '#137')), 'image/jpeg', 0.4),
  'a PNG, light on dark': () => saved(svg(frame('#112') + logo('#fff'))),
  'a PNG in a dark and a pale colour': () => saved(svg(frame('#fff') + logo('#000', '#8cf'))),
  'a PNG in two colours that are equally bright': () => saved(svg(frame('#080') + logo('#f00'))),
  'a PNG with a drop shadow on white': () => saved(svg(frame('#fff') + shadowed(logo()))),
  'a translucent PNG': () => saved(svg(`<g opacity=".2">${logo()}</g>`)),
  'an SVG on a white frame': () => ({ svg: svg(frame('#fff') + logo()) }),
  'an SVG on a rounded white card': () => ({
    svg: svg(frame('#fff', 'x="20.3" y="15.6" width="160" height="90" rx="9"') + logo()),
  }),
  'an SVG at an opacity of 0.4': () => ({ svg: svg(`<g opacity=".4">${logo()}</g>`) }),
  'an SVG with a drop shadow': () => ({ svg: svg(shadowed(logo())) }),
  "Illustrator's SVG by URL": () =>
    urlOf(svg(`<switch><foreignObject requiredExtensions="x" width="1" height="1"/><g>${logo()}</g></switch>`)),
  'an SVG with no xmlns by URL': () => urlOf(`<svg width="200" height="120">${logo()}</svg>`),
  'an SVG served as text': () => urlOf(CLEAN.svg, 'text/plain'),
}

test.each(Object.keys(AS_SAVED))('%s extrudes and casts shadows as the clean file does', async (name) => {
  const source = await AS_SAVED[name]()
  expect(overlap(await extruded(source), await extruded(CLEAN))).toBeGreaterThan(0.94)

  const lit = async (each) => {
    shadows.options = { source: '', lights: [{ position: [10, 10] }] }
    const blank = draw(shadows)
    shadows.options = { ...shadows.options, source: each }
    return until(() => {
      const picture = draw(shadows)
      expect(difference(picture, blank)).toBeGreaterThan(20)
      return picture
    })
  }
  expect(difference(await lit(source), await lit(CLEAN))).toBeLessThan(6)
})

test('a JPEG that is cropped to its logo keeps the logo', async () => {
  const letter = '<path d="M0 0h30v35h40V0h30v100H70V65H30v35H0z"/>'
  const size = 'width="100" height="100"'
  const cropped = await saved(svg(frame('#fff') + letter, size), 'image/jpeg', 0.9)
  expect(overlap(await extruded(cropped), await extruded({ svg: svg(letter, size) }))).toBeGreaterThan(0.96)
})

const DISC = '<circle cx="12" cy="12" r="9"/>'
const A4 = 'width="210mm" height="297mm" viewBox="-300 -200 595 842"'

test.each([
  ['small on an A4 page', () => ({ svg: svg(DISC, A4) })],
  [
    'small on a white A4 page',
    () => ({ svg: svg(frame('#fff', 'x="-300" y="-200" width="595" height="842"') + DISC, A4) }),
  ],
  ['of 24 px at a URL with no extension', () => urlOf(svg(DISC, 'width="24" height="24"'))],
])('a disc %s has a smooth side', async (_, source) => {
  const close = { view: 'normals', camera: { position: [1.2, 1, 0], target: [0, 0, 0] } }
  solid.scene = { shapes: [{ type: 'glsl', code: 'float map(vec3 p) { return length(p.xy) - 1.0; }' }], ...close }
  const cylinder = draw(solid)
  expect(difference(await extruded({ ...source(), depth: 4, round: 0.04 }, close), cylinder)).toBeLessThan(0.7)
})

test('a PNG is still read at its own size, and an SVG as finely as it is shown', async () => {
  const scaleOf = async (source) => (await loadedField(source, 8)).uniforms.rmFieldPlacement.value.z
  expect(await scaleOf(await saved(CLEAN.svg))).toBe(1)
  expect(await scaleOf(urlOf(CLEAN.svg))).toBeGreaterThanOrEqual(8)
  expect(await scaleOf({ svg: svg(DISC, A4) })).toBeGreaterThanOrEqual(8)
})

test.each([
  ['a square', frame('#fff', 'x="50" y="10" width="100" height="100"')],
  [
    'a square of two colours',
    frame('red', 'x="50" y="10" width="100" height="100"') + '<circle cx="99" cy="60" r="20"/>',
  ],
])('%s on a transparent ground is a solid square', async (_, inside) => {
  const square = await extruded({ svg: svg(inside) })
  solid.scene = { shapes: [{ type: 'box', size: [2, 2, 0.3] }], ...FRONT }
  expect(overlap(square, draw(solid))).toBeGreaterThan(0.96)
})

const RAINBOW = `<linearGradient id="g"><stop stop-color="red"/><stop offset=".5" stop-color="lime"/><stop offset="1" stop-color="blue"/></linearGradient>`

test.each([
  ['white on white', () => ({ svg: svg(frame('#fff') + logo('#fff')) }), 'one colour all over'],
  ['a black JPEG', () => saved(svg(logo()), 'image/jpeg'), 'one colour all over'],
  [
    'a photo',
    () => saved(svg(RAINBOW + frame('url(#g)', 'width="600" height="120"'), 'width="600" height="120"')),
    'no one colour',
  ],
  ['an SVG with no fill', () => ({ svg: svg(logo('none')) }), 'transparent all over'],
  ['a web page', () => urlOf(`<!doctype html>${CLEAN.svg}`, 'text/html'), 'sent a web page'],
  ['a PDF', () => urlOf('%PDF-1.7', 'application/pdf'), 'no image format'],
])('%s is refused with its cause', async (_, source, cause) => {
  await expect(loadedField(await source())).rejects.toThrow(cause)
})

test.each([['Lit'], [CLEAN]])('random pixels from a canvas are reported, and not drawn (%#)', async (source) => {
  const random = vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'getImageData')
  onTestFinished(() => random.mockRestore())
  random.mockImplementation((x, y, width, height) => {
    const image = new ImageData(width, height)
    image.data.forEach((_, at) => (image.data[at] = (at * 151 + 7) % 256))
    return image
  })
  await expect(loadedField(source)).rejects.toThrow(/can't be read back.*resistFingerprinting/)
})

test('a number draws as its digits', async () => {
  const pictureOf = async (text) => {
    const { host } = mount(
      <RaymarchCanvas {...FRONT} time={0}>
        <Extrude text={text} height={1.5} />
      </RaymarchCanvas>,
    )
    await shown(host)
    return screenshot(host)
  }
  expect(overlap(await pictureOf(2027), await pictureOf('2027'))).toBe(1)
  const digits = (await loadedField('0')).uniforms.rmField.value.image
  for (const source of [0, { text: 0 }])
    expect((await loadedField(source)).uniforms.rmField.value.image).toEqual(digits)
  await expect(loadedField(NaN)).rejects.toThrow('source.text: expected text')
})

test.each([
  ['an extrusion', () => new RaymarchMaterial({ shapes: [extrude({ text: 'R', height: 2 })], ...FRONT })],
  ['a 2D shadow', () => new Shadow2DMaterial({ source: 'R' })],
])("the textures of %s go with its material's dispose(), and come back", (_, create) => {
  const material = create()
  const before = renderer.info.memory.textures
  const picture = draw(material)
  for (let round = 0; round < 2; round++) {
    expect(renderer.info.memory.textures).toBeGreaterThan(before)
    material.dispose()
    expect(renderer.info.memory.textures).toBe(before)
    expect(difference(draw(material), picture)).toBe(0)
  }
  material.dispose()
})
